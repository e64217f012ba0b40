import{d as r}from"./VK5YW56H.js";function o(){return r.get("decks",[])}export{o as a};
