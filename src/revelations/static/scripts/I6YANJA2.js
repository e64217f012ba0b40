import{d as r}from"./PFKGT26E.js";function o(){return r.get("decks",[])}export{o as a};
