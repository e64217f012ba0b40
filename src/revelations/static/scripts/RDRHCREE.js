import{h as t,l as o,n as r}from"./OEZT3GSC.js";function n(){return t("themes")}function a(e){return r(`theme.${e}`)?o(`theme.${e}`):e}export{n as a,a as b};
