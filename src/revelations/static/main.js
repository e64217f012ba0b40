import{$ as Pt,A as Lt,Ba as Wt,Ca as Qt,Da as kt,E as F,Ea as Gt,Fa as Yt,G as Ot,Ga as J,H as V,Ha as zt,I as O,Ia as Jt,J as w,K as M,L as f,M as A,N as At,O as u,P as _,Q as h,S,T as B,U as j,V as g,W as U,X as W,Y as T,_ as It,a as Ao,b as Bt,ba as E,c as jt,d as m,da as I,e as b,ea as Q,f as Z,fa as Zt,g as D,ga as ft,h as Tt,ha as Dt,i as Et,ia as $t,j as n,ja as Ht,ka as Ft,l as y,la as Vt,m as $,o as a,p as H,r as q,s as Nt,t as Rt,ta as G,ua as Y,v as L,va as N,w as C,x as pt,xa as ut,y as k,ya as z,za as Ut}from"./scripts/5XYIEQYB.js";var Io=1e3,Po=5e3,Zo=3,Kt=!1;function v(o,t){let e,r=async()=>{try{let l=jt(`styles/${o}.css`),[s]=await Promise.all([t(),l,D(o)]);return i.module=s,s}catch(l){throw i.failed=!0,l}},i={module:null,failed:!1,load:()=>e??=r()};return i}async function K(){var t;if(Kt)return;Kt=!0;let o=0;do await new Promise(e=>setTimeout(e,Io)),o+=1;while(!await Do());o>1||$o()?location.reload():(t=document.getElementById("failed"))==null||t.removeAttribute("hidden")}async function Do(){let o=new Promise(e=>setTimeout(e,Po)),t=await Promise.race([fetch("api/ping").catch(()=>null),o]);return t instanceof Response&&t.ok}function $o(){let o=Date.now(),e=b.get("reloads",[]).filter(r=>o-r<6e4);return e.length<Zo&&b.set("reloads",[...e,o])}function Xt(o){if(o===Bt)return;let t=b.get("releases",[]);!t.includes(o)&&b.set("releases",[...t,o])&&location.reload()}async function to(o){let{code:t,token:e,owner_key:r}=await L("POST","api/rooms",o);return m.set(`token.${t}`,e),m.set(`owner.${t}`,r),t}async function oo(o){let t=()=>{var i;return m.get(`token.${o}`,(i=history.state)==null?void 0:i[o])},e=t()||(await L("POST",`api/rooms/${o}/devices`,{})).token,r=t()||e;return m.set(`token.${o}`,r)||history.replaceState({[o]:r},""),m.set("room",o),r}function eo(o,t){m.get(`token.${o}`,"")===t&&(history.replaceState(null,""),m.set(`token.${o}`,null),m.get("room","")===o&&m.set("room",null))}var ro={friends:{face:"amusement"},couple:{face:"desire",modes:["classic","quick"]},family:{face:"tenderness"},children:{face:"joy"},class:{face:"curiosity"},team:{face:"pride",modes:["classic","group"]}};function X(o,t=null){let e={deck:t,mixed:!1,busy:!1,enter:o},r=Object.keys(ro);w(()=>{let i=r.map(l=>{let{face:s,modes:d}=ro[l],c=()=>d?Ho(e,l,d):no(e,l),p=k(s,"face.pile-O");return io(p,n(`create.${l}`),n(`create.${l}.hint`),c)});return{title:n("create.who"),content:[Fo(e),a(".answers",null,i)]}})}function Ho(o,t,e){w(()=>{let r=e.map(l=>{let s=`${t}.${l}`;return io(null,n(`create.${s}`),n(`create.${s}.hint`),()=>no(o,t,l))}),i=h(n("create.back"),()=>X(o.enter,o.deck),{class:"quiet"});return{title:n(`create.${t}.ask`),content:[r,i]}})}function io(o,t,e,r){let i=a("span",null,t,a("small",null,e));return h([o,i],r,{key:t,class:"choice"})}function Fo(o){let{deck:t}=o;if(!t)return null;let e=i=>{o.mixed=i,u()},r=n("situations",{count:t.entries.length});return[a("p.lead",null,a("bdi",null,E(t)),` · ${r}`),g(n("create.mix"),"",o.mixed,e)]}async function no(o,t,e){if(!o.busy){o.busy=!0;try{let r=o.deck?[o.deck.id,...o.mixed?Vo(t):[]]:void 0,i=await to({audience:t,mode:e,decks:r,played:m.get("played",[])});history.pushState(null,"",i),await o.enter(i)}catch(r){f(y(C(r)))}o.busy=!1}}function Vo(o){return o==="children"?["children"]:o==="class"?["school"]:["builtin"]}async function P(o,t="",e=""){let r={code:t,problem:e},i=m.get("room","");O(()=>a("main.home",null,a(".hero",null,V(),a("h1",{tabindex:-1},"Révélations"),a("p.lead",null,n("tagline"))),a(".entrances",null,h(n("create"),()=>X(o),{class:"primary"}),Uo(r),i&&a("a.button",{href:i},k("arrow"),n("home.resume")),a(".row",null,h([k("help"),n("rules")],Pt,{class:"quiet"}),a("a.button.quiet",{href:"decks"},k("pencil"),n("deck.make"))),W(),It.onHomePage()),a("p.small.credit",null,n("credit"))));let l=new URLSearchParams(location.search).get("deck");if(l)try{X(o,await L("GET",`api/decks/${encodeURIComponent(l)}`))}catch(s){f(y(C(s)))}}function Uo(o){let t=()=>{let r=H(o.code);o.problem=r?"":"bad_code",r&&location.assign(r),u()},e={..._,autocapitalize:"characters",enterkeyhint:"go",required:!0};return S(t,j(n("home.code"),{...e,class:"code-field",...B(o,"code")}),a("button.button",null,n("home.join")),a("p.warning",{role:"alert"},o.problem&&y(o.problem)))}var so={swap:"swap",choose:"card",redraw:"card",vote:"vote",guess:"guess",answer:"answer",reveal:"answer",pass:"answer",hunch:"hunch",react:"reaction",explain:"line",typing:"typing",rename:"name",recolour:"colour",choose_half:"half"},Wo={start:["stale","wrong_phase"],next:["stale","wrong_phase"],end:["stale","wrong_phase"],close:["stale","wrong_phase"],sit_out:["stale","no_such_seat"],leave:["no_such_seat"],remove:["no_such_seat","no_such_device"],approve:["no_such_claim"],deny:["no_such_claim"],approve_text:["no_such_text"],discard_text:["no_such_text"],typing:["not_revealed","wrong_phase","writing_off"],react:["not_revealed","wrong_phase"]};function ao(o,t){return o.type in so&&lo(o)===lo(t)}function co(o,t){var e;return((e=Wo[o.type])==null?void 0:e.includes(t))??!1}function lo({type:o,seat:t,target:e,round:r}){let i=o==="hunch"||o==="react"?e:r;return[so[o],t,i].join(" ")}var Qo=700,tt=class{waiting;#e=new Map;#o;#t;constructor(t,e){this.#o=`outbox.${t}`,this.#t=e,this.waiting=b.get(this.#o,[])}add(t,e){let r=this.waiting.at(-1),i=JSON.stringify({type:t,id:r==null?void 0:r.id,...e})===JSON.stringify(r),l=r&&i?r.id:this.#i(t,e);return new Promise(s=>{this.#e.set(l,[...this.#e.get(l)??[],s])})}#i(t,e){let r={type:t,id:yt(),...e},i=this.waiting[0],l=this.waiting.find(s=>ao(r,s));return l&&(this.#e.set(r.id,this.#e.get(l.id)??[]),this.#e.delete(l.id)),this.#r([...this.waiting.filter(s=>s!==l),r]),this.waiting[0]!==i&&this.resend(),r.id}resend(){this.waiting.length&&this.#t(this.waiting[0])}settle(t,e){var i;if(((i=this.waiting[0])==null?void 0:i.id)!==t)return!1;if((e==null?void 0:e.code)==="unavailable"||(e==null?void 0:e.code)==="rate_limited")return setTimeout(()=>{var l;return((l=this.waiting[0])==null?void 0:l.id)===t&&this.resend()},Qo),!1;let r=e&&!co(this.waiting[0],e.code)?e:null;this.#r(this.waiting.slice(1)),this.resend();for(let l of this.#e.get(t)??[])l(r);return!this.#e.delete(t)&&r!==null}clear(){this.#r([])}#r(t){this.waiting=t,b.set(this.#o,t.length?t:null)}};function yt(){return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(9))))}var et=class{status="searching";#e=null;#o=null;#t=0;#i=1/0;#r=1500;#n=1/0;#l=0;#s=0;#a=!0;#c=0;#h=new AbortController;#f;#d;constructor(t,e){this.#f=t,this.#d=e;let{signal:r}=this.#h,i=setInterval(()=>this.#g(),100);r.onabort=()=>clearInterval(i);for(let l of["visibilitychange","pageshow","online","offline"])addEventListener(l,()=>this.#b(),{signal:r,capture:!0});addEventListener("click",()=>this.#u(1e3),{signal:r}),this.#p(),this.#k()}send(t){var e;((e=this.#e)==null?void 0:e.readyState)===WebSocket.OPEN&&this.#e.send(JSON.stringify(t)),this.#i=Math.min(this.#i,performance.now())}stop(){this.#h.abort(),ot(this.#e),ot(this.#o),this.#e=this.#o=null}#b(){document.hidden||(this.send({type:"ping"}),this.#n=this.#s=0)}#u(t){this.#i===1/0&&performance.now()>this.#t+t&&this.send({type:"ping"})}get#m(){return this.#e?performance.now()-this.#i-500-2*this.#r:1/0}#g(){let t=performance.now();if(this.#m<0){document.hidden||this.#u(1e4);return}this.#m>1e3&&this.#w(this.#c>=4?"blocked":"searching");let e=(1e3+3*this.#r)*2**Math.min(this.#c,3);this.#o&&t>this.#l+e&&(this.#y(),this.#n=0),t>this.#n&&this.#M()}async#M(){var r;this.#k(),this.#e&&!this.#o&&this.#s++<6&&this.#p();let t=(r=AbortSignal.timeout)==null?void 0:r.call(AbortSignal,3e3),e=await fetch("api/ping",{signal:t,cache:"no-store"}).catch(()=>null);this.#a=(e==null?void 0:e.status)===204,this.#a?this.#m>=0&&!this.#o&&this.#p():this.#c=0}#k(){let t=700*(this.status==="blocked"?4:1);this.#n=performance.now()+t*(.7+.6*Math.random())}#p(){if(this.#h.signal.aborted)return;let t=new WebSocket(new URL(this.#f,location.href).href.replace(/^http/,"ws"));this.#o=t,this.#l=performance.now(),t.onopen=()=>t.send(JSON.stringify(this.#d.hello())),t.onmessage=e=>this.#x(t,JSON.parse(e.data)),t.onclose=()=>{t===this.#o?this.#y():(this.#e=null,this.#n=performance.now()+Math.random()*100*3)}}#y(){ot(this.#o),this.#o=null,this.#a&&(this.#c+=1)}#x(t,e){let r=t===this.#o,i=!r||e.type==="view";if(ot(r&&i?this.#e:this.#o),this.#o=null,this.#c=0,i){let l=r?this.#l:this.#i;this.#e=t,this.#t=performance.now(),l<1/0&&(this.#r=Math.min(this.#t-l,1500)),this.#i=1/0,this.#s=0,this.#a=!1,this.#w("online")}this.#d.onMessage(e,r)}#w(t){t!==this.status&&(this.status=t,this.#d.onStatus())}};function ot(o){o&&(o.onopen=o.onmessage=o.onclose=null,o.close())}var Go=["bad_token","removed","no_such_room","too_many_sockets"],rt=class{ended="";storeDown=!1;#e=!1;#o="";#t;#i;#r;constructor(t,e,r){this.token=e,this.#t=r,this.#i=new et(`api/rooms/${t}/ws`,{hello:()=>(this.#o=r.language(),{type:"hello",token:e,lang:this.#o}),onMessage:(i,l)=>this.#n(i,l),onStatus:r.onChange}),this.#r=new tt(t,i=>{this.#e=this.status!=="online",this.#e||this.#i.send(i)})}get status(){return this.#i.status}get pending(){return this.#r.waiting}async send(t,e){let r=this.#r.add(t,e);this.#t.onChange();let i=await r;return this.#t.onChange(),i}followLanguage(){let t=this.#t.language();this.#o===t||this.status!=="online"||(this.#o=t,this.#i.send({type:"language",id:yt(),lang:t}))}#n(t,e){if(t.type==="view")(e||t.ack)&&(this.storeDown=!1),t.ack&&this.#r.settle(t.ack,null),this.#t.onView(t),e&&this.#l();else if(t.type==="pong"){let r=this.storeDown===t.store;this.storeDown=!t.store,r&&this.#t.onChange(),Rt(t.shared??null).then(i=>i&&this.#t.onChange()),this.#t.onRelease(t.client)}else t.type==="error"&&this.#s(t);this.#e&&this.#r.resend()}#l(){this.#i.send({type:"ping"}),this.#r.resend()}#s(t){t.code==="unavailable"&&(this.storeDown=!0),t.id&&this.#r.settle(t.id,t)&&this.#t.onLateRefusal(t),Go.includes(t.code)&&(this.ended=t.code,this.#i.stop(),this.#r.clear(),this.#t.onEnd(t.code)),this.#t.onChange()}};var at={};Ao(at,{openMenu:()=>st,scene:()=>le});var wt=()=>({name:m.get("name",""),refusal:null});function ho(o){Object.assign(o.pageState(wt),{name:"",refusal:null})}function mo(o,t){let{room:e,you:r}=o;if(r.claim){let{name:l,colour:s}=o.person(r.claim);return{name:"join",title:n("claim.waiting",{name:l}),hint:n("claim.hint",{number:r.device.slice(1)}),stage:a("p.ticket",{"aria-hidden":!0},Y(s),r.device.slice(1)),actions:h(n("cancel"),()=>t.send("claim"))}}let i=()=>t.setWatching(!0);return{name:"join",title:n("join.title"),hint:n(o.lostSeat?"join.lost":"tagline"),stage:[bt(o,t,n("join.name"),n("join.go")),V()],actions:[h([k("tv"),n("join.watch")],i),e.players.length>0&&h(n("claim.mine"),()=>Yo(o,t),{class:"quiet"})]}}function bt(o,t,e,r){let i=o.pageState(wt),l=o.room.players.find(c=>{var p;return c.seat===((p=i.refusal)==null?void 0:p.seat)}),s=async()=>{if(o.pending("sit").length)return;let{name:c}=i,p=!o.you.seats.length;i.refusal=await t.ask("sit",{name:c}),!i.refusal&&p&&m.set("name",c.trim()),!i.refusal&&i.name===c&&(i.name=""),u()},d={..._,autocapitalize:"words",enterkeyhint:"go",maxlength:200};return S(s,j(e,{...d,required:!0,autofocus:!0,...B(i,"name")}),a("button.button.primary",null,r),a("p.warning",{role:"alert"},i.refusal&&y(i.refusal.code)),l&&!o.holds(l.seat)&&h(n("claim.offer",{name:l.name}),()=>po(o,t,l.seat)))}function Yo(o,t){w(()=>{let e=o.room.players.map(r=>h([N(r),z(r)],()=>po(o,t,r.seat),{key:r.seat}));return{title:n("claim.mine"),content:[a("p",null,n("claim.which")),e]}})}async function po(o,t,e){o.pageState(wt).refusal=null,M(),await t.send("claim",{seat:e})&&o.you.seats.length&&f(n("claim.hint",{number:o.you.device.slice(1)}))}function it(o,t,e){let{seat:r}=e,i=[e.host&&ut("crown",n("status.host")),o.firstPlayer===r&&ut("arrow",n("seat.first")),z(e)],l=[N(e),a("span.signs",null,i)],s={key:r,class:o.holds(r)?"seat mine":"seat"};return o.you.host||o.holds(r)||e.away&&o.you.seats.length>0?h(l,()=>zo(o,t,r),s):a("div",s,l)}function nt(o,t){ho(o),w(()=>{let e=o.you.seats.map(i=>a("li.chip",null,N(o.person(i)))),r=[a("p.small",null,n("seat.add.hint")),bt(o,t,n("seat.name"),n("seat.add.go")),a("ul.chips",null,e),h(n("done"),M)];return{title:n("seat.add"),content:r}})}function zo(o,t,e){w(()=>{let r=o.room.players.find(s=>s.seat===e);if(!r)return null;let i=J(o.room),l=[o.holds(e)&&Jo(o,t,r),o.you.host&&i&&Ko(o,t,e),Xo(o,t,r)];return{title:N(r),content:l}})}function Jo(o,t,{seat:e,colour:r}){let i=Vt.map(l=>U(Y(l),l===r,()=>t.send("recolour",{seat:e,colour:l}),{"aria-label":n(`colour.${l}`),disabled:l!==r&&o.room.players.some(s=>s.colour===l)}));return a(".colours",{role:"group","aria-label":n("seat.colour")},i)}function Ko(o,t,e){let r=o.room.players.map(d=>d.seat),i=r.indexOf(e),l=d=>()=>{let c=r.filter(p=>p!==e);c.splice((i+d+r.length)%r.length,0,e),t.send("arrange",{seats:c})},s=d=>t.setFirstPlayer(d?e:null);return[a("p.small",null,n("seat.place",{place:i+1,seats:r.length})),a(".row",null,h([k("up"),n("seat.earlier")],l(-1)),h([k("down"),n("seat.later")],l(1))),g(n("seat.first"),n("seat.first.hint"),o.firstPlayer===e,s)]}function Xo(o,t,{seat:e,name:r,out:i,playing:l}){let[s,{host:d}]=[o.holds(e),o.you],c=l&&!["recap","over"].includes(o.room.phase),p=(x,Oo)=>h(x,()=>{Oo(),M()});return[s&&c&&p(n("skip"),()=>t.skipRound(e)),s&&i&&p(n("out.back"),()=>t.send("sit_in",{seat:e})),!i&&p(n(s?"seat.break":"seat.sit_out"),()=>t.send("sit_out",{seat:e})),(s||d)&&T(n(s?"seat.leave":"seat.free"),n("seat.leave.sure",{name:r}),()=>t.send("leave",{seat:e})),!s&&d&&T(n("remove"),n("remove.sure"),()=>t.send("remove",{seat:e}))]}function Mt({room:o}){let t=o.situations+(o.writing?o.written:0);return t<8&&a("p.warning",null,n("deck.few",{count:t}))}function xt(o,t){let e=vt(o,"tones",o.room.tones),r=q.tones.map(i=>{let l=fo(e,i),s=()=>l.length?t.send("configure",{tones:l}):f(n("tones.one"));return U(F(i),e.includes(i),s)});return a(".chips",{role:"group","aria-label":n("tones")},r)}function lt(o,t){let e={link:""};w(()=>{let{room:r,you:i}=o;if(!i.host)return null;let l=c=>g(n(`settings.${c}`),n(`settings.${c}.hint`),vt(o,c,r[c]),p=>t.send("configure",{[c]:p})),s=J(r),d=[a("h3",null,n("tones")),xt(o,t),!s&&a("p.small",null,n("settings.next_card")),l("talking"),l("writing"),s&&oe(o,t,e),a("h3",null,n("settings.door")),l("locked"),i.watchers.map(c=>ee(t,c)),!s&&T(n("end"),n("end.sure"),()=>t.send("end")),T(n("delete"),n("delete.sure"),()=>t.send("delete"))];return{title:n("settings"),content:d}})}function oe(o,t,e){let r=zt(),i=new Map([...q.decks,...r,...o.room.decks].map(c=>[c.id,c])),l=vt(o,"decks",o.room.decks.map(c=>c.id)),s=async c=>c.length>=1&&c.length<=4?t.send("configure",{decks:c}):(f(n("deck.how_many")),!1),d=async()=>{var p;let c=(p=e.link.match(/\b[0-9a-f]{16}\b/))==null?void 0:p[0];c?await s([...new Set([...l,c])])&&(e.link=""):f(y("no_such_deck")),u()};return[a("h3",null,n("settings.decks")),[...i.values()].map(c=>g(E(c),"",l.includes(c.id),()=>s(fo(l,c.id)))),Mt(o),S(d,j(n("deck.link"),{..._,autocapitalize:"none",required:!0,...B(e,"link")}),a("button.button",null,n("deck.add"))),a("a.button.quiet",{href:"decks"},n("deck.make"))]}function ee(o,{device:t,away:e}){let r=n(e?"watcher.away":"watcher",{number:t.slice(1)}),i=()=>o.send("remove",{device:t});return a(".note",{key:t},a("p",null,r),h(n("remove"),i))}function vt(o,t,e){let r=o.pending("configure").filter(i=>t in i).at(-1);return r?r[t]:e}function fo(o,t){return o.includes(t)?o.filter(e=>e!==t):[...o,t]}function uo(o,t){let{room:e,you:r}=o,i=e.players.filter(s=>!s.out).length>=2,l=r.host?n("lobby.ready"):Wt(o);return{name:"lobby",title:i&&!o.watching?l:n("lobby.invite"),stage:[G(o),o.watching&&a("ol.steps",null,[1,2,3].map(s=>a("li",null,n(`lobby.step${s}`))))],aside:a(".table",null,ie(o,t),ne(o,t)),actions:r.host&&Gt(o,t,n("lobby.start"))}}function ie(o,t){let e=Array.from({length:8},(r,i)=>{let l=o.room.players[i];return l?a("li",{key:l.seat},it(o,t,l)):a("li.free",null,a("span",null,n("lobby.free")))});return a("ol.seats",{"aria-label":n("players")},e)}function ne(o,t){let{room:e,you:r}=o,i=[$(e.decks.map(E)),n("situations",{count:e.situations}),e.written>0&&n("written.count",{count:e.written}),e.talking&&n("settings.talking")],l=e.players.filter(c=>c.away&&!c.out).map(c=>c.name),s=l.length>0&&n("away.note",{names:Ut(l,1),count:l.length}),d=e.tones.map(c=>a("li.chip",null,F(c)));return[r.host?xt(o,t):a("ul.chips",{"aria-label":n("tones")},d),a(".row",null,!o.watching&&h([k("plus"),n("seat.add")],()=>nt(o,t)),Yt(o,t),r.host&&h([k("menu"),n("settings")],()=>lt(o,t))),a("p.small.facts",null,s||i.filter(Boolean).join(" · ")),Mt(o)]}function st(o,t){let e=()=>{t.setWatching(!1),M()};w(()=>{let{room:r,you:i}=o,l=r.players.map(c=>a("li",{key:c.seat},it(o,t,c))),s=$(r.tones.map(c=>n(`tone.${c}`))),d=[G(o),W(),g(n("sound"),n("sound.hint"),o.soundOn,t.toggleSound),g(n("code.hide"),n("code.hint"),o.codeHidden,t.toggleCode),i.host&&h([k("crown"),n("settings")],()=>lt(o,t)),i.seats.length>0&&h([k("plus"),n("seat.add")],()=>nt(o,t)),o.watching&&h([k("phone"),n("seat.take")],e),a("a.button.quiet",{href:"./"},n("home")),a("h3",null,n("players")),a("p.small",null,`${n("watchers",{count:r.watchers})} · ${s}`),a("ol.seats",null,l)];return{title:n("menu"),content:d}})}function le(o,t){return o.you.seats.length>0||o.watching?uo(o,t):mo(o,t)}var se={tick:[7],turn:[-2,3],beat:[-14,-14,-14],match:[3,7,10,15],surprise:[-2,-4,5],ending:[-2,3,7,10,7,15]},ae=.13,ct,ko=!1;function yo(o){o.soundOn&&(wo(),ko||I({text:"",lang:Z}),ko=!0)}function wo(){return ct??=new AudioContext,ct.state!=="running"&&ct.resume().catch(()=>{}),ct}function dt(o,t){if(!o.soundOn||o.soundNeedsTap)return;let e=wo();for(let[r,i]of se[t].entries()){let l=e.currentTime+r*ae,s=new OscillatorNode(e,{frequency:440*2**(i/12)}),d=new GainNode(e,{gain:0});d.gain.setValueAtTime(0,l),d.gain.linearRampToValueAtTime(.12,l+.015),d.gain.exponentialRampToValueAtTime(.001,l+.7),s.connect(d).connect(e.destination),s.start(l),s.stop(l+.7)}}function ht(o,t,{evenIfMuted:e=!1}={}){!(o.soundOn||e)||o.soundNeedsTap||(Q(),I(t))}function qt(o){let{active:t}=o.room,e=o.forChildren&&!o.watching&&!o.shared&&!!t;return o.soundOn&&!o.soundNeedsTap&&(!e||o.holds(t))}function bo(o,t){let e=async(i,l={})=>{let s=await t.send(i,l);return s&&f(y(s.code)),!s},r={ask:(i,...[l])=>t.send(i,l??{}),send:(i,...[l])=>e(i,l),move:(i,...[l])=>e(i,{...l,step:o.room.step}),skipRound(i){r.move("sit_out",{seat:i}),r.send("sit_in",{seat:i}),r.setLocal({holder:void 0,picked:void 0})},setLocal(i){Object.assign(o.local,i),u()},setWatching(i){m.set(`watching.${o.code}`,i||null),u()},setFirstPlayer(i){b.set(`first.${o.code}`,i),u()},toggleCode(){Ht(o.code),u()},toggleSound(){m.set("sound",!o.soundOn),Q(),dt(o,"turn"),u()},speak:(i,l)=>ht(o,i,l),openMenu:()=>st(o,r)};return r}var ce=1e3,go="",Mo="",Ct="";function xo(o,t){var l,s;let e=t.say??t.title;e!==go&&A(e),go=e;let r=t.aloud||"";r&&r!==Mo&&o.forChildren&&qt(o)&&I({text:r,lang:Z}),Mo=r;let i=t.yours?`${o.room.step}`:Ct;i!==Ct&&((l=navigator.userActivation)!=null&&l.hasBeenActive)&&((s=navigator.vibrate)==null||s.call(navigator,[60,60,60])),Ct=i,document.title=t.yours?`${n("your_turn")} · Révélations`:"Révélations"}function vo(o,t){var l;let{room:e}=o;if((l=e.situation)!=null&&l.id&&me(e.situation.id),!t)return;let r=de(o,t);r&&dt(o,r);let i=t.room.phase!=="vote"||t.room.round!==e.round;e.situation&&e.phase==="vote"&&i&&qt(o)&&ht(o,{text:Ot(e.situation),lang:e.situation.lang}),he(o,t)}function de({view:o,room:t,moment:e},r){let i=ft(t).at(-1),l=d=>d.players.filter(c=>c.voted).length;return r===o?e!=="turned"?null:(i==null?void 0:i.guess)===(i==null?void 0:i.vote)?"match":"surprise":t.step!==r.room.step?e?"beat":t.phase==="over"?"ending":"turn":t.players.length>r.room.players.length||l(t)>l(r.room)?"tick":null}function he(o,t){var l;let{room:e,you:r}=o;for(let{seat:s,name:d}of t.room.players)e.players.some(c=>c.seat===s)||f(n("news.left",{name:d}));for(let{seat:s,name:d}of e.players)!t.room.players.some(p=>p.seat===s)&&!o.holds(s)&&(e.phase==="lobby"?A:f)(n("news.joined",{name:d}));for(let{seat:s,text:d}of e.lines){let c=!t.room.lines.some(x=>x.seat===s&&x.text===d),p=e.phase==="recap"||((l=ft(e).at(-1))==null?void 0:l.target)===s;c&&(p?A:f)(n("news.line",{name:o.name(s),text:d}))}for(let{seat:s,text:d}of e.late_lines)![...t.room.late_lines,...t.room.lines].some(x=>x.seat===s&&x.text===d)&&f(n("news.line",{name:o.name(s),text:d}));r.host&&!t.you.host&&t.you.seats.length&&f(n("news.host")),r.claims.length>t.you.claims.length&&A(n("news.claim")),t.you.claim&&!r.claim&&!o.view.ack&&!o.holds(t.you.claim)&&f(n("news.denied"))}function me(o){let t=m.get("played",[]);if(t.at(-1)===o)return;let e=t.filter(r=>r!==o);m.set("played",[...e,o].slice(-ce))}var mt={module:at,failed:!1,load:async()=>at},qo=v("round",()=>import("./scripts/OGAP2DR4.js")),Co=v("ending",()=>import("./scripts/R2ET6HTB.js")),_o={classic:{join:mt,lobby:mt,play:qo,over:Co},talking:{join:mt,lobby:mt,play:qo,over:Co}};function So({mode:o="classic"}){return _o[o]??_o.classic}function _t({room:o,you:t,watching:e}){let r=So(o);return!t.seats.length&&!e?r.join:o.phase==="lobby"||o.phase==="over"?r[o.phase]:r.play}function Bo(o){let{lobby:t,play:e,over:r}=So(o.room),{round:i,rounds:l=8}=o.room;return[_t(o),t,e,...i>=l?[r]:[]]}function jo(){let o=navigator.wakeLock?pe():fe();document.addEventListener("visibilitychange",o),document.addEventListener("click",o),navigator.wakeLock&&o()}function pe(){let o;return async()=>{document.hidden||(o==null?void 0:o.released)===!1||(o=await navigator.wakeLock.request("screen").catch(()=>{}))}}function fe(){let o=Object.assign(document.createElement("canvas"),{width:2,height:2}),t=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0});return t.className="keep-awake",t.setAttribute("aria-hidden","true"),()=>{let e=o.getContext("2d");document.hidden||!t.paused||!e||!o.captureStream||(t.srcObject||(t.srcObject=o.captureStream(),document.body.append(t)),e.fillRect(0,0,2,2),t.play().catch(()=>{}))}}var ue=1e3;async function R(o,t){let e=H(o);if(!e)return await t,P(R,o,"no_such_room");let[r]=await Promise.allSettled([oo(e),t]);if(await t,r.status==="fulfilled")return new St(e,r.value).show();let i=C(r.reason);if(i==="no_such_room")return P(R,e,i);(i==="offline"||i==="unavailable")&&setTimeout(R,ue,e),O(()=>Eo(y(i)))}var St=class{#e;#o;#t;#i;#r;#n=0;constructor(t,e){this.#e=new Dt(r=>this.#l(r),Lt),this.#o=new rt(t,e,{language:Tt,onView:r=>this.#e.take(r),onChange:u,onLateRefusal:r=>f(y(r.code)),onRelease:r=>At()||this.#e.moment||Xt(r),onEnd:r=>{M(),r!=="too_many_sockets"&&eo(t,e)}}),this.#t=new Ft(t,this.#e,this.#o),this.#i=bo(this.#t,this.#o)}show(){O(()=>this.#s()),jo(),Zt(u),addEventListener("click",()=>{this.#t.hasBeenTapped=!0,this.#e.view&&yo(this.#t)}),document.addEventListener("visibilitychange",()=>{this.#i.setLocal({holder:void 0,peeking:!1,picked:void 0})})}#l(t){Et(this.#t.forChildren),this.#t.advance(t),vo(this.#t,t),u()}#s(){let{ended:t}=this.#o;if(t)return Eo(n(`ended.${t}`),t!=="no_such_room");if(!this.#e.view)return To(this.#o);for(let i of Bo(this.#t))!i.module&&!i.failed&&i.load().then(u,u);let e=_t(this.#t);if(e.failed&&K(),!e.module)return To(this.#o);this.#o.followLanguage();let r=e.module.scene(this.#t,this.#i);return xo(this.#t,r),this.#a(r.timer),Qt(this.#t,this.#i,r)}#a(t){(!t||this.#r&&this.#r.key!==t.key)&&(clearTimeout(this.#n),this.#n=0),this.#r=t,t&&(this.#n||=setTimeout(()=>{this.#n=0,this.#r&&this.#r.onTime(),u()},t.ms))}};function To({status:o,storeDown:t}){let e=o==="blocked",r=t?n("link.store"):e&&n("link.blocked.why");return kt(n(e?"link.blocked":"link.connecting"),r&&a("p",null,r))}function Eo(o,t=!0){return kt(o,[t&&h(n("retry"),()=>location.reload(),{class:"primary"}),a("a.button",{href:"./"},n("home"))])}var No=`<svg xmlns="http://www.w3.org/2000/svg">
  <symbol id="boredom" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="48" cy="92" rx="42" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M24 90c-9-2-6-12-8-20C8 44 18 28 38 30c20 2 27 24 28 44 9 6 9 16-2 16Z" fill="#9db2cc"/>
    <path d="M66 74c9 6 9 16-2 16H34q32-6 26-41 5 11 6 25" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M36 30q0-15-15-10"/>
    <g transform="rotate(-10 40 55)">
      <path d="M22 50a8 8 0 0 0 16 0Zm22 0a8 8 0 0 0 16 0Z" fill="#fdf6e9" stroke-width="2"/>
      <path d="M27 50v2a3 3 0 0 0 6 0v-2m16 0v2a3 3 0 0 0 6 0v-2" fill="#2b1a24" stroke-width="2"/>
      <path d="M21 50h18m4 0h18M37 69h12"/>
    </g>
    <path d="M28 82 7 90l5-20"/>
    <ellipse cx="15" cy="67" rx="8" ry="5" transform="rotate(50 15 67)" fill="#c0cfe2"/>
    <path d="M77 55c0 12 7 13 7 17s-7 5-7 17h18c0-12-7-13-7-17s7-5 7-17Z" fill="#fdf6e9" stroke-width="2"/>
    <path d="M80 61h12l-6 9Zm6 20 7 7H79Z" fill="#8d7be0" stroke="none"/>
    <path d="M76 54h20M76 90h20" stroke-width="4"/>
    <path d="M64 26h0m10 0h0m10 0h0" stroke-width="5"/>
  </symbol>
  <symbol id="distrust" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="52" cy="92" rx="38" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m30 78 2 12h-8m24-12 3 12h8"/>
    <path d="M9 73 20 18q3-13 15-7c18 11 34 30 38 63q-30 14-57 7-8-2-7-8" fill="#3fb8b2"/>
    <path d="M9 73 20 18q-6 60 36 63-48 6-47-8" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M21 44h17q-1 8-9 8t-8-8m22 0h16q-1 7-8 7t-8-7" fill="#fdf6e9" stroke-width="2"/>
    <path d="M34 46v1m21-1h0" stroke-width="6"/>
    <path d="M20 44h18m5 0h17M23 32q6-10 14-1m5 8 13-4M29 64l13-3m-14 0 1 6"/>
    <path d="M56 56q11-1 19-9 8 8 19 9c1 18-6 28-19 35-14-7-20-17-19-35" fill="#7c8fe0"/>
    <path d="M75 55q6 4 13 6-1 15-13 22Z" fill="#fdf6e9" stroke="none"/>
    <path d="M75 55q-6 4-13 6 1 15 13 22Z" fill="#b9c5f5" stroke="none"/>
    <circle cx="75" cy="68" r="4" fill="#3fb8b2" stroke-width="2"/>
    <path d="M70 39h4m6 0h4m6 0h4" stroke="#1f7f86"/>
  </symbol>
  <symbol id="jealousy" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="50" cy="92" rx="42" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M26 82v8h-7m23-8v8h7"/>
    <path d="M11 40 9 19q0-4 4-2l13 9q8-2 16 0l13-9q4-2 4 2l-1 21c9 26 2 44-24 44S2 66 11 40" fill="#5cc492"/>
    <path d="M11 40C2 66 8 84 34 84q-26-8-23-44" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M18 40h15c2 14-17 14-15 0m20 0h15c2 14-17 14-15 0" fill="#fdf6e9" stroke-width="2"/>
    <path d="M29 43h0m20 0h0" stroke-width="7"/>
    <path d="m17 39 16 1m5 0 16-1M25 33l7 2m7 0 7-2M30 59q6-8 12 0"/>
    <rect x="13" y="66" width="42" height="11" rx="5" fill="#3da474"/>
    <path d="M40 66q-2 8-12 11"/>
    <path d="M80 40q-13 18-12 40l5 2" stroke-width="2"/>
    <circle cx="68" cy="79" r="2" fill="#9fd3f5" stroke-width="2"/>
    <path d="m80 37-3 5h6Z" fill="#a98be8" stroke-width="2"/>
    <ellipse cx="80" cy="22" rx="14" ry="16" fill="#a98be8"/>
    <path d="M72 20q1-6 6-8" stroke="#fdf6e9"/>
    <path d="M72 90c-2-29 25-29 23 0Z" fill="#9fd3f5"/>
    <path d="M79 78h0m9 0h0"/>
    <path d="M81 82q3 3 5 0" stroke-width="2"/>
  </symbol>
  <symbol id="anger" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="50" cy="92" rx="34" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m38 80-2 10h-8m34-10 2 10h8M24 66Q9 68 10 54m66 12q15 2 14-12"/>
    <path d="M38 35 29 13l11 6 2-14 9 10 9-11 1 15 11-6-10 22Z" fill="#c9b6f7"/>
    <path d="m45 32-1-9 6 3 6-5-1 11Z" fill="#fdf6e9" stroke="none"/>
    <path d="m27 29 9 3 7-2 7 3 7-3 7 2 9-3 7 45q1 9-9 9H29q-10 0-9-9Z" fill="#6f7fe8"/>
    <path d="M80 74q1 9-9 9H40q38 0 33-54Z" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m31 46 15 5c-3 11-18 8-15-5m38 0-15 5c3 11 18 8 15-5" fill="#fdf6e9" stroke-width="2"/>
    <path d="m31 43 16 7m22-7-16 7M40 51v1m20-1v1" stroke-width="5"/>
    <path d="M36 75c-3-16 31-16 28 0q-14-4-28 0" fill="#fdf6e9"/>
    <path d="M43 65v8m7-10v10m7-8v8" stroke-width="2"/>
    <rect x="3" y="43" width="14" height="13" rx="5" fill="#6f7fe8"/>
    <rect x="83" y="43" width="14" height="13" rx="5" fill="#6f7fe8"/>
    <path d="M8 43v5m4-5v5m76-5v5m4-5v5" stroke-width="2"/>
    <path d="M14 33C3 34 2 24 8 23c0-8 11-8 12-1 6 2 3 8 2 13Zm72 0c11 1 12-9 6-10 0-8-11-8-12-1-6 2-3 8-2 13Z" fill="#fdf6e9" stroke-width="2"/>
  </symbol>
  <symbol id="fear" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="40" cy="92" rx="28" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m31 78 5 6-4 6h-6m23-12-5 6 4 6h6"/>
    <path d="M15 80q5-14 3-28-6-26 9-34l-2-9 9 6 5-10 5 10 9-6-1 10q14 9 10 33-1 14 4 28-7 4-14-1-11 7-22 0-8 5-15 1" fill="#c4bdf5"/>
    <ellipse cx="31" cy="40" rx="8" ry="10" fill="#fdf6e9" stroke-width="2"/>
    <ellipse cx="50" cy="40" rx="8" ry="10" fill="#fdf6e9" stroke-width="2"/>
    <path d="M34 39h0m19 0h0" stroke-width="5"/>
    <path d="M25 27q6 0 9-5m22 5q-6 0-9-5M9 37l-3 5 3 5-3 5m69 8 3 5-3 5 3 5"/>
    <path d="M32 71c-2-22 19-22 17 0q-8-4-17 0" fill="#2b1a24"/>
    <path d="M38 58h5" stroke="#fdf6e9"/>
    <path d="M18 72Q6 72 20 60m43 12q12 0-2-12"/>
    <ellipse cx="22" cy="57" rx="5" ry="6" fill="#e6e2fc"/>
    <ellipse cx="59" cy="57" rx="5" ry="6" fill="#e6e2fc"/>
    <path d="M83 4v24m-5 5q-6-7-9-1m9 5q-7-2-9 5m11-2q-5 3-4 8m12-15q6-7 9-1m-9 5q7-2 9 5m-11-2q5 3 4 8" stroke-width="2"/>
    <circle cx="83" cy="35" r="6" fill="#2b1a24"/>
    <path d="M80 35h0m6 0h0" stroke="#fdf6e9"/>
  </symbol>
  <symbol id="sadness" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="50" cy="92" rx="32" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <ellipse cx="50" cy="89" rx="44" ry="6" fill="#a9dcf7" stroke-width="2"/>
    <path d="M60 12c-6 16 20 28 20 52 0 17-13 24-30 24s-30-7-30-24c0-25 18-47 40-52" fill="#5b9be6"/>
    <path d="M66 33q14 16 14 31c0 17-13 24-30 24q34-12 16-55" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M35 58q-4 14-3 30m33-30q4 14 3 30" stroke="#d3f0ff" stroke-width="6"/>
    <path d="M30 55q6 6 13 0m14 0q7 6 13 0M31 48q7 0 11-6m27 6q-7 0-11-6M21 66q-7 6-7 15m65-15q7 6 7 15"/>
    <path d="M42 75c0-15 16-15 16 0q-8-4-16 0" fill="#2b1a24"/>
    <path d="M11 22C2 21 4 11 12 12c2-10 16-9 18-1 10-1 11 11 2 11Z" fill="#b4c2d9"/>
    <path d="m12 29-1 4m10-4-1 4m-4 6-1 4m-8-3-1 4" stroke="#3d7cc9"/>
  </symbol>
  <symbol id="disgust" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="36" cy="92" rx="28" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m28 80-2 10h-7m25-10 6 9 6-4"/>
    <path d="M9 40C2 12 42 4 51 30c3 10 12 18 11 33-1 16-15 20-27 20C6 83 12 56 9 40" fill="#9acb5c"/>
    <path d="M9 40c3 16-3 43 26 43Q16 74 9 40" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m16 34 10 3-8 6m13-15 12-6M15 28l9 3"/>
    <path d="m33 35 14-5c2 11-11 14-14 5" fill="#fdf6e9" stroke-width="2"/>
    <path d="M42 34v1" stroke-width="5"/>
    <path d="M22 61q2-8 7-6 4-4 9-2 6-4 11 2"/>
    <path d="m29 55 2 11c3 10 16 7 14-3l-2-11-5 1q-5-2-9 2" fill="#c79ae8"/>
    <path d="m36 55 2 8M26 47q3-5 7-3" stroke-width="2"/>
    <path d="M58 52q9 1 12-8M13 62q-9 4-7 12"/>
    <path d="M68 45c-7-4-6-9-1-6-3-11 9-11 9-1q0 8-8 7" fill="#9acb5c" stroke-width="2"/>
    <path d="M80 58h14v22q0 5-5 7l-11 4c-9 1-11-8-4-11l6-3Z" fill="#fdf6e9"/>
    <path d="M83 65h8m-8 6h8" stroke="#8672e0"/>
    <path d="M83 50c-7-8 6-11 0-19m9 19c-7-10 7-16 0-26" stroke="#5b962f"/>
  </symbol>
  <symbol id="embarrassment" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="50" cy="92" rx="28" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m40 80-2 10h8m14-10-1 7-7 2"/>
    <path d="M36 30C24 6 2 22 7 52c3 9 14-2 18-10m35-13C56 4 80 0 88 24c0 8-10 1-14-3l-4 15" fill="#a583d8"/>
    <circle cx="49" cy="55" r="29" fill="#c5a3ea"/>
    <path d="M78 55a29 29 0 0 1-40 27q36 0 40-27" fill="#2b1a24" stroke="none" opacity=".14"/>
    <ellipse cx="31" cy="63" rx="9" ry="7" fill="#ee74ae" stroke="none"/>
    <ellipse cx="66" cy="64" rx="9" ry="7" fill="#ee74ae" stroke="none"/>
    <circle cx="39" cy="50" r="7" fill="#fdf6e9" stroke-width="2"/>
    <circle cx="58" cy="50" r="7" fill="#fdf6e9" stroke-width="2"/>
    <path d="M36 53h0m19 0h0" stroke-width="6"/>
    <path d="M31 39q6 0 10-4m24 4q-6 0-10-4M42 67q2-4 5-1t5 0 4 0"/>
    <path d="m28 61-2 4m7-4-2 4m34-3-2 4m7-4-2 4" stroke="#a82f73" stroke-width="2"/>
    <path d="M25 71q2 12 17 9m31-9q-2 12-17 9"/>
    <circle cx="45" cy="79" r="4" fill="#dcc6f5" stroke-width="2"/>
    <circle cx="53" cy="79" r="4" fill="#dcc6f5" stroke-width="2"/>
    <path d="M88 37c-9 11-4 16 0 16s9-5 0-16" fill="#a9dcf7" stroke-width="2"/>
  </symbol>
  <symbol id="disappointment" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="50" cy="92" rx="42" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M23 80v10h-7m22-10v10h7"/>
    <path d="M12 68C6 34 20 18 40 19c26 1 33 24 22 38-6 7-13 8-14 16-2 14-33 15-36-5" fill="#7fbfd6"/>
    <path d="M12 68Q8 46 15 33q-2 42 20 50-20 0-23-15" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M39 19c4-14 24-11 26 1"/>
    <path d="m28 42 14-3c3 12-12 15-14 3m21-2 13 5c-4 11-16 6-13-5" fill="#fdf6e9" stroke-width="2"/>
    <path d="M38 45h0m19 3h0" stroke-width="6"/>
    <path d="M29 35q6 0 10-4m13 1q3 5 9 6M33 61q7-7 13 1M21 56q-2 10 2 18m27-4q13 8 24 0"/>
    <path d="m71 77 2-31 18 7Z" fill="#e9cfa0"/>
    <path d="m73 53 9 10m-9-2 5 6m9-14-14 8" stroke-width="1"/>
    <ellipse cx="82" cy="49" rx="10" ry="4" transform="rotate(21 82 49)" fill="#b9976a" stroke-width="2"/>
    <circle cx="71" cy="71" r="4" fill="#7fbfd6" stroke-width="2"/>
    <path d="M65 92q-8-4 2-6c2-10 21-10 23 0q10 4 0 6Z" fill="#c5a3ea"/>
    <path d="M73 86q1-3 5-3" stroke="#fdf6e9"/>
    <path d="m92 78 3-3m-34 7-3-2" stroke-width="2"/>
  </symbol>
  <symbol id="amusement" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="50" cy="92" rx="34" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m74 62 14-8-2-7M72 78l20-5v-8"/>
    <g transform="rotate(-24 48 60)">
      <path d="M19 64c0-22 11-30 29-30s29 8 29 30c0 19-12 25-29 25s-29-6-29-25" fill="#f9953f"/>
      <path d="M77 64c0 19-12 25-29 25q26-7 29-25" fill="#2b1a24" stroke="none" opacity=".14"/>
      <path d="M30 38q-1-13-12-12 12-12 23 3 0-13 8-17 7 6 7 17 11-15 23-3-12-1-13 12-18-6-36 0" fill="#ee6088"/>
      <path d="M22 27a4 4 0 1 0 0 1m31-17a4 4 0 1 0 0 1m29 15a4 4 0 1 0 0 1" fill="#ffd54f" stroke-width="2"/>
      <path d="m32 45 9 5-10 3m33-8-9 5 10 3"/>
      <path d="M35 59h26c0 23-26 23-26 0" fill="#2b1a24"/>
      <path d="M41 72q7-8 14 0-7 6-14 0" fill="#f4716f" stroke="none"/>
      <path d="M39 61h18" stroke="#fdf6e9"/>
      <path d="M25 52C8 48 8 64 17 61q5-2 8-9m46 0c17-4 17 12 8 9q-5-2-8-9" fill="#d3f0ff" stroke-width="2"/>
    </g>
    <path d="M77 24l6-7m0 17 9-3M8 80q3 6 9 8" stroke="#e0563f"/>
  </symbol>
  <symbol id="curiosity" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="44" cy="92" rx="34" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m26 78-4 12h-7m26-10 2 10h7"/>
    <path d="M40 28v-6c12-3 11-16 1-16q-6 0-7 5"/>
    <path d="M11 60C12 38 28 24 46 27s23 18 18 33C59 76 46 83 32 82S10 74 11 60" fill="#f2a93b"/>
    <path d="M11 60q1-10 5-16-2 30 22 38-28 0-27-22" fill="#2b1a24" stroke="none" opacity=".14"/>
    <circle cx="33" cy="48" r="6" fill="#fdf6e9" stroke-width="2"/>
    <path d="M35 49h0" stroke-width="6"/>
    <ellipse cx="26" cy="59" rx="5" ry="3" fill="#f4716f" stroke="none"/>
    <ellipse cx="41" cy="66" rx="3" ry="4" fill="#2b1a24"/>
    <path d="M28 37q5-5 10-2M50 78q8 5 15-1"/>
    <path d="m63 62 3 20" stroke-width="6"/>
    <circle cx="62" cy="44" r="19" fill="#ef6f51"/>
    <circle cx="62" cy="44" r="14" fill="#fdf6e9" stroke-width="2"/>
    <circle cx="65" cy="48" r="6" fill="#2b1a24"/>
    <path d="M63 45h0" stroke="#fdf6e9"/>
    <circle cx="65" cy="75" r="5" fill="#f2a93b"/>
    <path d="M79 89a4 4 0 1 1 0-7m7 7-1 3m8-3 1 3" fill="#2b1a24" stroke-width="2"/>
    <path d="M79 89c-1-16 19-16 18 0Z" fill="#ef6f51" stroke-width="2"/>
    <path d="M84 85h0m4-4h0m4 4h0"/>
    <path d="m77 82-1-5" stroke-width="2"/>
  </symbol>
  <symbol id="pride" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="50" cy="92" rx="28" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M36 48Q30 68 10 74q12 7 24 1h32q14 7 26-2Q72 68 64 48" fill="#e35d72"/>
    <path d="M43 72v10h-6m20-10v10h6"/>
    <path d="M29 92v-8h42v8Z" fill="#fdf6e9"/>
    <path d="M32 40Q-4 48 28 61m40-21q36 8 4 21"/>
    <path d="M31 34c0-13 8-18 19-18s19 5 19 18c10 22 1 41-19 41S21 56 31 34" fill="#fb9560"/>
    <circle cx="28" cy="61" r="4" fill="#fb9560"/>
    <circle cx="72" cy="61" r="4" fill="#fb9560"/>
    <path d="M40 16 37 4l8 5 5-6 5 6 8-5-3 12q-10-2-20 0" fill="#ffd54f" stroke-width="2"/>
    <path d="M37 28q4-6 9 0m8 0q5-6 9 0"/>
    <path d="M41 34h18c-2 10-16 10-18 0" fill="#fdf6e9" stroke-width="2"/>
    <path d="m35 43 15 11 15-11" stroke="#d9485f" stroke-width="4"/>
    <circle cx="50" cy="61" r="10" fill="#ffd54f"/>
    <path d="m50 55 2 4h4l-3 3 1 4-4-2-4 2 1-4-3-3h4Z" fill="#c9701c" stroke="none"/>
    <path d="M15 18q0 8 7 8-7 0-7 8 0-8-7-8 7 0 7-8m70-3q0 8 7 8-7 0-7 8 0-8-7-8 7 0 7-8" fill="#ffd54f" stroke-width="2"/>
  </symbol>
  <symbol id="joy" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="50" cy="92" rx="24" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m42 74-3 15h-7m26-15 7 9 6-5M24 56Q9 54 7 42m69 14q15-2 17-14"/>
    <path d="m50 8 7 11 12-6 1 13 14 0-5 13 8 9-11 7 2 13-14 0-4 11-10-6-10 6-4-11-14 0 2-13-11-7 8-9-5-13 14 0 1-13 12 6Z" fill="#f9953f"/>
    <circle cx="50" cy="47" r="27" fill="#ffd54f"/>
    <path d="M35 42q5-9 10 0m10 0q5-9 10 0"/>
    <path d="M39 50q11 3 22 0c-1 18-21 18-22 0" fill="#2b1a24"/>
    <path d="M44 60q6-6 12 0-6 5-12 0" fill="#f4716f" stroke="none"/>
    <ellipse cx="31" cy="50" rx="5" ry="4" fill="#f4716f" stroke="none"/>
    <ellipse cx="69" cy="50" rx="5" ry="4" fill="#f4716f" stroke="none"/>
    <path d="M34 31q4-4 9-5" stroke="#fdf6e9"/>
    <circle cx="7" cy="39" r="4" fill="#ffd54f"/>
    <circle cx="93" cy="39" r="4" fill="#ffd54f"/>
  </symbol>
  <symbol id="enthusiasm" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="46" cy="92" rx="16" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M76 36V7"/>
    <path d="m76 6 21 7-20 11Z" fill="#ffd54f"/>
    <path d="M35 14q3-6 8-1l13 17 21 0q8 1 4 8L69 54l7 20q1 8-7 6l-21-7-17 12q-7 3-8-4l-1-21L6 46q-4-6 3-8l20-5Z" fill="#f7735c"/>
    <path d="m69 54 7 20q1 8-7 6l-21-7q24 4 21-19" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m33 36 4 5 6-1-3 6 3 6-7-1-4 4-1-6-6-3 6-3Zm21-3 3 6 7 1-5 5 1 6-6-3-6 3 1-6-4-5 6-1Z" fill="#ffe98f" stroke-width="2"/>
    <path d="M35 46h0m19-3h0" stroke-width="4"/>
    <path d="m37 58 19-4c3 17-16 21-19 4" fill="#2b1a24"/>
    <path d="M43 66q4-6 10-2-4 6-10 2" fill="#f4716f" stroke="none"/>
    <path d="m44 83-1 5m9-6v7m8-4v3"/>
    <path d="m15 16 4 6m68 35 6 2M8 68l5-3" stroke="#f2a93b" stroke-width="4"/>
    <path d="m60 12-2 6M8 27h0m81 45h0m3-34h0" stroke="#d9485f" stroke-width="4"/>
  </symbol>
  <symbol id="desire" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="38" cy="92" rx="24" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m30 78-8 8-5-4m25-2v10h6M52 62q14-2 20-14"/>
    <path d="M14 62c-2-16 10-22 6-38q8 2 11 8 2-12 11-17c0 14 18 20 18 42 0 16-10 25-24 25-12 0-21-7-22-20" fill="#f4799b"/>
    <path d="M14 62q0-8 3-15-1 28 19 35-20-1-22-20" fill="#2b1a24" stroke="none" opacity=".14"/>
    <circle cx="32" cy="51" r="8" fill="#fdf6e9" stroke-width="2"/>
    <circle cx="51" cy="46" r="8" fill="#fdf6e9" stroke-width="2"/>
    <path d="M34 49h0m19-5h0" stroke-width="10"/>
    <path d="M36 47h0m19-5h0" stroke="#fdf6e9"/>
    <path d="M39 64q8 2 12-5 2 11-5 11-5 0-7-6" fill="#2b1a24"/>
    <path d="M40 67c-5 8 4 10 3 2" fill="#d3f0ff" stroke="none"/>
    <path d="M52 73q18 1 27-15"/>
    <circle cx="72" cy="49" r="4" fill="#f4799b"/>
    <circle cx="81" cy="56" r="4" fill="#f4799b"/>
    <path d="m69 24 3 13h16l3-13" fill="#f2a93b"/>
    <path d="M66 38h30"/>
    <path d="M77 28v8m6-8v8" stroke-width="2"/>
    <path d="M69 26c-6-2-3-9 2-9 1-9 17-9 18 0 5 0 8 7 2 9q-5-1-6-1-5 3-10 0Z" fill="#fdf6e9"/>
    <circle cx="80" cy="8" r="4" fill="#d9485f" stroke-width="2"/>
    <path d="m62 12-4-3m2 11h-5m39-10 3-3" stroke="#e0563f"/>
  </symbol>
  <symbol id="serenity" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="50" cy="92" rx="26" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M50 87Q22 94 7 72q16-4 26 3h34q10-7 26-3Q78 94 50 87" fill="#f4799b"/>
    <path d="M27 56q-5 12-16 5m62-5q5 12 16 5"/>
    <path d="M24 60c0-22 14-34 26-34s26 12 26 34c0 14-10 19-26 19s-26-5-26-19" fill="#fdb98c"/>
    <path d="M76 60c0 14-10 19-26 19q22-5 26-19" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M34 50q5 6 11 0m10 0q6 6 11 0M45 61q5 4 10 0"/>
    <ellipse cx="33" cy="59" rx="5" ry="3" fill="#f4716f" stroke="none"/>
    <ellipse cx="67" cy="59" rx="5" ry="3" fill="#f4716f" stroke="none"/>
    <path d="M50 88Q30 90 24 72q18-2 26 16 8-18 26-16-6 18-26 16" fill="#fbb0c0"/>
    <path d="M50 89q-14-9 0-19 14 10 0 19" fill="#fdf6e9"/>
    <circle cx="10" cy="58" r="4" fill="#fdb98c"/>
    <circle cx="90" cy="58" r="4" fill="#fdb98c"/>
    <path d="M50 26C36 26 35 16 36 12q13 1 14 14 1-17 15-19 2 17-15 19" fill="#f2a93b" stroke-width="2"/>
    <path d="M15 44q2-14 14-22m56 22q-2-14-14-22" stroke="#f2a93b"/>
  </symbol>
  <symbol id="tenderness" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="50" cy="92" rx="26" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="m40 78-2 12h-7m29-12 2 12h7"/>
    <path d="M48 25C36 6 8 16 9 42c1 22 22 36 41 43 19-9 38-24 38-46C87 13 58 7 48 25" fill="#fba3b7"/>
    <path d="M88 39c0 22-19 37-38 46q32-22 38-46" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M16 35q2-10 11-12" stroke="#fdf6e9"/>
    <path d="M29 40q6 6 11-1m13-3q6 5 11-1M43 46q5 4 9-1"/>
    <ellipse cx="27" cy="49" rx="5" ry="3" fill="#f4716f" stroke="none"/>
    <ellipse cx="70" cy="43" rx="5" ry="3" fill="#f4716f" stroke="none"/>
    <path d="M48 64C44 46 58 54 58 55h7c10-11 14-1 10 7 7 20-32 24-27 2" fill="#fdf6e9"/>
    <path d="M53 65q2 3 5 0m7-1q3 3 5 0m-8 5h0" stroke-width="2"/>
    <path d="M25 60q6 15 22 15m36-21q4 14-7 20"/>
    <circle cx="51" cy="75" r="5" fill="#fba3b7"/>
    <circle cx="72" cy="75" r="5" fill="#fba3b7"/>
    <path d="M90 19c-12-7-4-15 0-9 4-6 12 2 0 9M12 84c-12-7-4-15 0-9 4-6 12 2 0 9" fill="#d9485f" stroke="none"/>
  </symbol>
  <symbol id="gratitude" viewBox="0 0 100 100" fill="none" stroke="#2b1a24" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="50" cy="92" rx="42" ry="4" fill="#2b1a24" stroke="none" opacity=".14"/>
    <path d="M28 80v10h-7m19-10v10h7"/>
    <g transform="rotate(12 36 80)">
      <path d="M19 32q2-13 14-18 12 5 14 18l-14 6Z" fill="#ee6088"/>
      <path d="M8 52Q4 34 10 22q15 0 23 12 8-12 23-12 6 12 2 30c0 20-9 31-26 31S8 72 8 52" fill="#f9b65a"/>
      <path d="M8 52c0 20 8 31 24 31Q13 72 8 52" fill="#2b1a24" stroke="none" opacity=".14"/>
      <path d="M19 45q5-7 10 0m8 0q5-7 10 0M27 52q6 6 12 0"/>
      <ellipse cx="17" cy="52" rx="5" ry="3" fill="#f4716f" stroke="none"/>
      <ellipse cx="49" cy="52" rx="5" ry="3" fill="#f4716f" stroke="none"/>
      <path d="M14 66q4 9 13 8m25-8q-4 9-13 8"/>
      <path d="M33 61q-5 1-7 13 3 4 7 0 4 4 7 0-2-12-7-13v13" fill="#ffd9b0" stroke-width="2"/>
    </g>
    <path d="M68 68h25v22H68Zm-2-7h29v8H66Z" fill="#ee6088"/>
    <path d="M77 61h7v29h-7Zm3 0c-18-2-8-18 0 0 9-18 19-2 0 0" fill="#fdf6e9" stroke-width="2"/>
    <path d="M75 6h14q7 0 7 7v9q0 7-7 7h-5l-9 8 1-8q-7-1-7-7v-9q0-6 6-7" fill="#fdf6e9" stroke-width="2"/>
    <path d="M82 25c-17-10-5-19 0-11 5-8 17 1 0 11" fill="#d9485f" stroke="none"/>
  </symbol>
  <symbol id="back" viewBox="0 0 100 100" fill="none" stroke="currentColor" stroke-width="7" stroke-linecap="round" stroke-linejoin="round">
    <path d="M52 48c-6-6-15-1-14 7 2 13 23 14 28 0 4-11-4-21-14-29C34 10 9 16 9 39c0 21 22 37 41 49 19-12 41-28 41-49 0-18-16-26-28-21"/>
  </symbol>
</svg>
`;var Ro=`<svg xmlns="http://www.w3.org/2000/svg">
  <symbol id="slot-0" viewBox="0 0 24 24" fill="currentColor">
    <circle cx="12" cy="12" r="5.5"/>
    <path d="M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.3 1.3M19 5l-1.3 1.3M5 19l1.3-1.3M19 19l-1.3-1.3" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>
  </symbol>
  <symbol id="slot-1" viewBox="0 0 24 24" fill="currentColor">
    <path d="M10 2a10.2 10.2 0 1 0 12 12A9 9 0 0 1 10 2"/>
  </symbol>
  <symbol id="slot-2" viewBox="0 0 24 24" fill="currentColor">
    <path d="M21 3C8 2 2 8 4.5 17L15 9 7 19.5C16 22 22 16 21 3"/>
    <path d="m3 21 4-4" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>
  </symbol>
  <symbol id="slot-3" viewBox="0 0 24 24" fill="currentColor">
    <path d="M12 1.5c3 4.5 7.5 9 7.5 13.5a7.5 7.5 0 0 1-15 0C4.5 10.5 9 6 12 1.5"/>
  </symbol>
  <symbol id="slot-4" viewBox="0 0 24 24" fill="currentColor">
    <path d="M9.5 11 2 18.5V22h5v-2.5h2.5V17H12l1.5-2a6.7 6.7 0 1 0-4-4M17 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4" fill-rule="evenodd"/>
  </symbol>
  <symbol id="slot-5" viewBox="0 0 24 24" fill="currentColor">
    <path d="M10 4a2 2 0 0 1 4 0c7 2 3 9 7 12q1 2-1 2H4q-2 0-1-2c4-3 0-10 7-12M9 19.5h6a3 3 0 0 1-6 0"/>
  </symbol>
  <symbol id="player-coral" viewBox="0 0 24 24" fill="currentColor">
    <circle cx="12" cy="12" r="9"/>
  </symbol>
  <symbol id="player-amber" viewBox="0 0 24 24" fill="currentColor">
    <path d="M11 2.5q1-1.5 2 0L23 20q.5 1.5-1 1.5H2Q.5 21.5 1 20Z"/>
  </symbol>
  <symbol id="player-lime" viewBox="0 0 24 24" fill="currentColor">
    <rect x="4" y="4" width="16" height="16" rx="1"/>
  </symbol>
  <symbol id="player-teal" viewBox="0 0 24 24" fill="currentColor">
    <path d="M12 .5 22 12 12 23.5 2 12Z"/>
  </symbol>
  <symbol id="player-sky" viewBox="0 0 24 24" fill="currentColor">
    <path d="M.5 12 6.5 4h11l6 8-6 8h-11Z"/>
  </symbol>
  <symbol id="player-violet" viewBox="0 0 24 24" fill="currentColor">
    <path d="M12 0q2 10 12 12-10 2-12 12Q10 14 0 12 10 10 12 0"/>
  </symbol>
  <symbol id="player-rose" viewBox="0 0 24 24" fill="currentColor">
    <path d="M12 21.5C6 17.5 2 13.5 2 9c0-6 7.5-7.5 10-2.5C14.5 1.5 22 3 22 9c0 4.5-4 8.5-10 12.5"/>
  </symbol>
  <symbol id="player-slate" viewBox="0 0 24 24" fill="currentColor">
    <path d="M8.5 10a4.8 4.8 0 1 1 7 0 4.8 4.8 0 1 1-2.5 7l2 6H9l2-6a4.8 4.8 0 1 1-2.5-7"/>
  </symbol>
  <symbol id="pile-X" viewBox="0 0 24 24" fill="currentColor">
    <path d="M6 15a4 4 0 0 1-.5-8 6 6 0 0 1 11.5-1 4.5 4.5 0 0 1 1 9Z"/>
    <path d="m8 18-1 3m6-3-1 3m6-3-1 3" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>
  </symbol>
  <symbol id="pile-O" viewBox="0 0 24 24" fill="currentColor">
    <path d="M11 1c1 5 9 7 9 14 0 5-4 7-7 7 5-3 1-7-1-9-2 2-6 6-1 9-3 0-7-2-7-7q0-4 3-7l2 3q2-4 2-10"/>
  </symbol>
  <symbol id="tone-light" viewBox="0 0 24 24" fill="currentColor">
    <path d="M22 1C13 3 6 9 6 18q6 0 9-3l-3-2h5l2-4-3-1 4-1Z"/>
    <path d="m3 22 6-7" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>
  </symbol>
  <symbol id="tone-spicy" viewBox="0 0 24 24" fill="currentColor">
    <path d="M14 8q4-3 7 1C21 19 10 24 2 19c8-1 10-5 12-11"/>
    <path d="M18 7q0-4 3-4" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>
  </symbol>
  <symbol id="star" viewBox="0 0 24 24" fill="currentColor">
    <path d="m12 3 2.8 5.9 6.5.9-4.7 4.5 1.1 6.4-5.7-3.1-5.7 3.1 1.1-6.4-4.7-4.5 6.5-.9Z" stroke="currentColor" stroke-width="3" stroke-linejoin="round"/>
  </symbol>
  <symbol id="react-heart" viewBox="0 0 24 24" fill="currentColor">
    <path d="M12 21.5C6 17.5 2 13.5 2 9c0-6 7.5-7.5 10-2.5C14.5 1.5 22 3 22 9c0 4.5-4 8.5-10 12.5"/>
  </symbol>
  <symbol id="tone-serious" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <circle cx="12" cy="5" r="2.5"/>
    <path d="M12 8v14M8 11h8M3 15c2 9 16 9 18 0M3 15l3 1m15-1-3 1"/>
  </symbol>
  <symbol id="react-same" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <circle cx="8" cy="12" r="6"/>
    <circle cx="16" cy="12" r="6"/>
  </symbol>
  <symbol id="react-laugh" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <circle cx="12" cy="12" r="10"/>
    <path d="m7 10 1.5-2 1.5 2m4 0 1.5-2 1.5 2"/>
    <path d="M8 14h8c-1 5-7 5-8 0" fill="currentColor"/>
  </symbol>
  <symbol id="react-wow" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <circle cx="12" cy="12" r="10"/>
    <path d="M8.5 8v2m7-2v2"/>
    <circle cx="12" cy="15.5" r="2.5"/>
  </symbol>
  <symbol id="menu" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M4 6h16M4 12h16M4 18h16"/>
  </symbol>
  <symbol id="close" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="m6 6 12 12M18 6 6 18"/>
  </symbol>
  <symbol id="check" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="m4 13 5 5L20 7"/>
  </symbol>
  <symbol id="help" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <circle cx="12" cy="12" r="10"/>
    <path d="M9 9c1-4 8-2 5.5 1.5Q12 12 12 13.5m0 3.5h0"/>
  </symbol>
  <symbol id="info" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <circle cx="12" cy="12" r="10"/>
    <path d="M12 11v6m0-10h0"/>
  </symbol>
  <symbol id="sound" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M3 9h4l5-4v14l-5-4H3Zm13 0q2 3 0 6m3-9q5 6 0 12"/>
  </symbol>
  <symbol id="mute" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M3 9h4l5-4v14l-5-4H3Zm13 0 6 6m0-6-6 6"/>
  </symbol>
  <symbol id="eye" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M2 12c5-9 15-9 20 0-5 9-15 9-20 0"/>
    <circle cx="12" cy="12" r="3"/>
  </symbol>
  <symbol id="eye-off" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M2 12c5-9 15-9 20 0-5 9-15 9-20 0M4 3l16 18"/>
  </symbol>
  <symbol id="link" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="m9 15 6-6m-4-3 2-2a5 5 0 0 1 7 7l-2 2m-5 5-2 2a5 5 0 0 1-7-7l2-2"/>
  </symbol>
  <symbol id="lock" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <rect x="4" y="10" width="16" height="11" rx="2"/>
    <path d="M8 10V7a4 4 0 0 1 8 0v3m-4 4v3"/>
  </symbol>
  <symbol id="crown" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M5 19 3 7l5 4 4-7 4 7 5-4-2 12Z"/>
  </symbol>
  <symbol id="tv" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <rect x="2" y="4" width="20" height="13" rx="2"/>
    <path d="M8 21h8"/>
  </symbol>
  <symbol id="phone" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <rect x="6" y="2" width="12" height="20" rx="2"/>
    <path d="M11 18h2"/>
  </symbol>
  <symbol id="people" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <circle cx="9" cy="7" r="4"/>
    <path d="M2 21c0-8 14-8 14 0m1-17c4 1 4 6 0 7m2 4q3 2 3 6"/>
  </symbol>
  <symbol id="pencil" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="m3 21 1-5L16 4a2.8 2.8 0 0 1 4 4L8 20ZM14 6l4 4"/>
  </symbol>
  <symbol id="plus" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M12 5v14M5 12h14"/>
  </symbol>
  <symbol id="up" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="m5 15 7-7 7 7"/>
  </symbol>
  <symbol id="down" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="m5 9 7 7 7-7"/>
  </symbol>
  <symbol id="redraw" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M20 15a8.5 8.5 0 1 1 0-6m1-6v6h-6"/>
  </symbol>
  <symbol id="download" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M12 3v12m-5-5 5 5 5-5M4 17v4h16v-4"/>
  </symbol>
  <symbol id="print" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7Z"/>
  </symbol>
  <symbol id="trash" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15m-8 5v6m4-6v6"/>
  </symbol>
  <symbol id="arrow" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M4 12h16m-6-6 6 6-6 6"/>
  </symbol>
  <symbol id="away" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M3 12h7l-7 8h7m4-16h7l-7 8h7"/>
  </symbol>
  <symbol id="speech" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M6 4h12q3 0 3 3v7q0 3-3 3h-6l-5 4v-4H6q-3 0-3-3V7q0-3 3-3"/>
  </symbol>
</svg>
`;var we=new Map([["decks",v("editor",()=>import("./scripts/F7GGEEBK.js"))],["print",v("print",()=>import("./scripts/LBQCZNOQ.js"))]]),be=v("hosting",()=>import("./scripts/6J5SEDX4.js"));async function ge(){q.controls&&new URL(q.controls).hostname===location.hostname&&await(await be.load()).mount()}async function Me(){pt(No),pt(Ro);let o=Promise.all([D("main"),Nt().then(ge)]),t=location.pathname.split("/").pop()||$t();t!=="decks"&&addEventListener("popstate",()=>location.reload());let e=we.get(t);if(document.documentElement.classList.toggle("desk-page",!!e),e||addEventListener("keydown",Jt),e){let[r]=await Promise.all([e.load(),o]);await r.open()}else t?await R(t,o):(await o,await P(R))}var Lo;(Lo=document.getElementById("too-old"))!=null&&Lo.hidden&&Me().catch(o=>{console.error(o),K()});
