function u(e){return e.reduce((r,n)=>r+n,0)}export{u as a};
