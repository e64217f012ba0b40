import{d as r}from"./CZWRWXMW.js";function o(){return r.get("decks",[])}export{o as a};
