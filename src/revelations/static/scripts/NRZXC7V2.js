import{h as t,k as o,m as r}from"./CY7H23LN.js";function n(){return t("themes")}function a(e){return r(`theme.${e}`)?o(`theme.${e}`):e}export{n as a,a as b};
