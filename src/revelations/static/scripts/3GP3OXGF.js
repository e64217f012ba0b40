import{h as t,k as o,m as r}from"./N2KGV6UZ.js";function n(){return t("themes")}function a(e){return r(`theme.${e}`)?o(`theme.${e}`):e}export{n as a,a as b};
