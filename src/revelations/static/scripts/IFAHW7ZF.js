function r(e){return e.normalize("NFD").replace(new RegExp("\\p{M}","gu"),"").replace(/’/g,"'").toLowerCase()}export{r as a};
