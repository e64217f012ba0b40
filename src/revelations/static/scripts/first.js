import{Q as a}from"./OEZT3GSC.js";export{a as firstRequests};
