import{Aa as Ho,Ba as H,Da as A,Db as se,Fb as ae,G as Ao,Gb as me,H as Lo,Ha as Q,Hb as de,I as Eo,Ia as Qo,Jb as ce,Kb as pe,L as _,Lb as fe,M as To,Ma as zo,Mb as I,N as Fo,Na as Wo,Nb as he,P as V,Pa as v,Qa as Io,Rb as ue,Sa as z,Va as no,Vb as g,Wb as $,Xb as ke,Z as No,Za as $o,_ as B,a as ko,b as yo,bb as Uo,c as S,cb as Go,d as C,db as Yo,e as f,eb as Jo,g as go,h as j,hb as Xo,j as qo,jb as Ko,k as h,kb as oe,l as So,lb as ee,mb as te,n as D,o as p,pa as Do,q as R,qa as _o,rb as re,s as w,ta as Vo,ub as ie,wb as ne,xb as lo,yb as le,zb as W}from"./scripts/VEEWVRUW.js";import{B as Ro,C as Bo,E as ro,N as Zo,T as Oo,U as Po,V as io,a as Ue,b as k,c as q,d as x,e as P,f as wo,h as bo,j as F,k as N,m as Mo,n as xo,o as s,p as vo,r as y,w as Co,x as jo}from"./scripts/3FNZ4VY7.js";var Ge=1e3,Ye=5e3,Je=3,ye=!1;function d(o,e,t=[]){let r,i=async()=>{try{let a=[...t,o].map(N),[l,m]=await Promise.all([e(),bo(`styles/${o}.css`),...a]);return n.module=l,n.style=m,l}catch(a){throw n.failed=!0,a}},n={module:null,failed:!1,load:()=>r??=i()};return n}function U(o,e){o.load().then(e,()=>{p(y("offline")),M()})}async function M(){var e;if(ye)return;ye=!0;let o=0;do await new Promise(t=>setTimeout(t,Ge)),o+=1;while(!await Xe());o>1||Ke()?location.reload():(e=document.getElementById("failed"))==null||e.removeAttribute("hidden")}async function Xe(){if(k)return!0;let o=new Promise(t=>setTimeout(t,Ye)),e=await Promise.race([fetch("api/ping").catch(()=>null),o]);return e instanceof Response&&e.ok}function Ke(){let o=Date.now(),t=x.get("reloads",[]).filter(r=>o-r<6e4);return t.length<Je&&x.set("reloads",[...t,o])}function we(o){if(o===wo)return;let e=x.get("releases",[]);!e.includes(o)&&x.set("releases",[...e,o])&&location.reload()}var E=d("adult",()=>import("./scripts/YEGLLTLS.js")),L=!1,G=!1;function so(o){U(E,e=>e.openAdultCheck(o))}function be(o){if(L)return o();so(()=>{L=!0,o()})}async function T(o){if(!S())return;let[e]=await Promise.all([E.load(),o]);G=!0,await e.showWayOut(S()),G=!1,C(null)}function Me(){S()&&!G&&!document.hidden&&location.reload()}function xe(){L&&C(null)}function ve(o,e){let t=()=>e()&&!document.hidden&&C(o);G=!0,t(),document.addEventListener("visibilitychange",t);let r=({target:i})=>{var n;if(L&&=So.open,L&&i.closest("a[href]"))return C(null);t(),(n=history.state)!=null&&n.held||history.pushState({...history.state,held:!0},"")};addEventListener("click",r,{capture:!0})}var Y={};Ue(Y,{nameScene:()=>Z,scene:()=>lt});function ge(o,e){if(o.you.claim)return tt(o,e);let t=[w([j("tv"),s("join.watch")],()=>e.setWatching(!0)),o.room.players.length>0&&w(s("claim.mine"),e.openClaim,{class:"quiet"})];return{name:"join",...ot(o,e),actions:!k&&t}}function ot(o,e){let t=o.lostSeat&&s("join.lost");switch(v(o)){case"full":{if(o.room.audience==="couple")return{title:s("join.couple"),hint:t||s("join.full.hint"),stage:B()};let r=f("a.button.quiet",{href:`./?${ke}`},s("join.group")),i=f(".note",null,f("p",null,s("join.group.hint")),r);return{title:s("join.full"),hint:t||et(o),stage:[i,B()]}}case"adult_names":return{title:s("join.adult"),hint:t||s("join.adult.hint"),stage:B()};default:return Z(o,e,t||o.room.title||s(o.forChildren?"join.leading":`mode.${o.room.playing}.hint`))}}function et({room:o}){let e=!g[o.mode].seatsMore&&$.find(t=>g[t].seatsMore);return e?s("join.larger",{mode:s(`mode.${e}`)}):s("join.full.hint")}function Z(o,e,t){let r=[z(o,e,s("join.name"),s("join.go")),B()];return{name:"join",title:s("join.title"),hint:t,stage:r}}function tt(o,e){let t=o.name(o.you.claim),[r,i]=[s("claim.waiting",{name:t}),Wo(o)];return{name:"join",title:r,hint:i,say:`${r}. ${i}`,stage:zo(o.you.claim_number),actions:w(s("cancel"),()=>e.send("claim"))}}function qe(o,e){let{room:t,you:r}=o,i=Ho(t),n=r.host?s("lobby.ready"):ne(o),a=s(o.mode.expectsPresence?"lobby.invite":"lobby.send"),l=vo(`mode.${t.playing}.steps`).map(c=>f("li",null,c)),m=oe(o,e,{class:t.players.length>8&&"crowd","aria-label":s("players")});return{name:"lobby",title:i&&!o.watching?n:k?s("lobby.names"):a,hint:o.forChildren&&t.title||s(`mode.${t.playing}.hint`),stage:k?!v(o)&&z(o,e,s("lobby.name"),s("lobby.add")):[Uo(o),o.watching&&f("ol.steps",null,l)],aside:f(".table",null,m,it(o,e),nt(o,e)),actions:[no(o,"rounds")&&ee(o,e),re(o,e,s("lobby.start"))]}}function it(o,e){let{watching:t,you:r}=o,i=!k&&!t&&!v(o),n=o.forChildren&&r.owner&&!o.room.title,a=t&&r.can.includes("invite_owner");return f(".row",null,i&&Ko(e),n&&w(s("lobby.name_room"),e.openTitle),!r.host&&Xo(o,e),a&&w([j("phone"),s("owner.phone")],e.openLeadCode),Go(o)&&Yo(o)&&Jo(e))}function nt(o,e){let{room:t,you:r}=o,i=[s(`mode.${t.mode}`),!no(o,"rounds")&&s("length.rounds",{count:t.rounds}),$o(o).length>1&&t.tones.map(u=>s(`tone.${u}`)).join(", "),s("situations",{count:t.situations}),t.written>0&&s("written.count",{count:t.written})],n=t.decks.find(({title:u,status:$e})=>u&&$e==="ready"),a=t.players.filter(u=>u.away&&!u.out).map(u=>u.name),l=a.length?s("away.note",{names:ie(a,1),count:a.length}):f("span",null,n&&[f("bdi",null,n.title)," · "],i.filter(Boolean).join(" · ")),m=r.pending.length,c=m?w(s("review.waiting",{count:m}),e.openReview,{key:"review"}):r.host?w([l,j("menu")],e.openMenu,{key:"facts",class:"quiet"}):f("p.small",null,l);return[te(o),f(".facts",null,c)]}function lt(o,e){let t=k&&o.room.phase==="lobby";return o.you.seats.length>0||o.watching||t?qe(o,e):ge(o,e)}var st={module:Y,failed:!1,load:async()=>Y},ao=d("ending",()=>Re(import("./scripts/IYVMAQEC.js"))),at=d("journal",()=>Re(import("./scripts/43MWH2JZ.js"))),mt=d("returned",()=>import("./scripts/YLEOSAX7.js")),b=Object.fromEntries($.map(o=>{let{load:e,buildsOn:t}=g[o];return[o,d(o,e,t)]}));function co(o){let{room:e,you:t,watching:r}=o;if(I(o))return at;if(!t.seats.length&&!r)return mo(e.playing,"join");let i=W(o);if(le(o))return ao;if(i)return b[i.game.mode];if(Do(o))return mt;let n=lo(o)??e.ending;if(n&&e.pace==="daily"&&g[n.mode].hasDailyPace)return b[n.mode];if(lo(o))return ao;let a=e.phase==="lobby"||e.phase==="over"?e.phase:"play";return mo(e.playing,a)}function Se(o){let{mode:e,playing:t,round:r,rounds:i}=o.room,n=r>=i?[mo(t,"over")]:[];return[co(o),b[t],b[e],...n]}function Ce(o,e){let t=Object.values(b),r=t.includes(e)?e:b[o.room.playing];for(let i of t)i.style&&(i.style.disabled=i!==r)}function je(o,e){var t,r;(r=(t=b[o.room.playing].module)==null?void 0:t.effects)==null||r.call(t,o,e)}async function Re(o){let[e]=await Promise.all([o,N("findings")]);return e}function Be(o,e){var t,r;return(r=(t=b[o.room.playing].module)==null?void 0:t.menu)==null?void 0:r.call(t,o,e)}function mo(o,e){let{ownScenes:t}=g[o];return t.includes(e)?b[o]:e==="over"?ao:st}var po=d("menu",()=>import("./scripts/PYSWZBJB.js")),dt=d("replies",()=>import("./scripts/OFVQ2TGP.js")),ct=d("reminders",()=>import("./scripts/AJSKX5SE.js"));function Ae(o,e){let t=(l,m)=>{if(!l.module&&o.connection.status!=="online")return p(y("offline"));U(l,m)},r=l=>o.forChildren?t(E,()=>be(l)):l(),i=l=>r(()=>t(po,l)),n=()=>{o.mode.posesSituations&&!H(o.room)?i(m=>m.openPose(o,e())):location.assign(P(`lessons?room=${Bo(o.code)}`))},a=l=>{let m=()=>{yo(!0),l()};return ko()&&o.room.phase==="lobby"?m():r(m)};return{asAdult:r,openLessons:n,openBoardPicker:l=>i(m=>m.openBoardPicker(o,e(),l)),toSetUp:a,openNewSeat:()=>a(()=>t(po,l=>l.openNewSeat(o,e()))),openTitle:()=>a(()=>t(po,l=>l.openTitle(o,e()))),openNewPin:()=>r(()=>t(E,l=>l.openNewPin())),openMenu:()=>i(l=>l.openMenu(o,e(),()=>Be(o,e()))),openOwnLink:()=>i(l=>l.openOwnLink(o)),openLeadCode:()=>i(l=>l.openLeadCode(o)),openDevices:()=>i(l=>l.openDevices(o,e())),openReview:()=>i(l=>l.openReview(o,e())),openWrite:()=>i(l=>l.openWrite(o,e())),openTalk:(l,m)=>t(dt,c=>c.openTalk(o,e(),l,m)),openReminders:()=>r(()=>t(ct,l=>l.openReminders(o))),openClaim:()=>i(l=>l.openClaim(o,e())),openSeat:l=>i(m=>m.openSeat(o,e(),l)),openDecks:()=>i(l=>l.openDecks(o,e())),readDeck:(l,m)=>i(c=>c.readDeck(o,e(),l,m)),useDeck:l=>i(m=>m.useDeck(o,e(),l))}}var pt={tick:[7],turn:[-2,3],beat:[-14,-14,-14],match:[3,7,10,15],run:[3,7,10,15,19,22,27],near:[3,7,8],surprise:[-2,-4,5],fooled:[-14,-9,-5,-2,10,9,10],ending:[-2,3,7,10,7,15]},ft=.13,J,Le,Ee=!1;function Te(o){o.soundOn&&(fo(),Ee||A({text:"",lang:F}),Ee=!0)}function fo(){return J??=new AudioContext,J.state!=="running"&&J.resume().catch(()=>{}),J}function O(o,e){if(!o.soundOn||o.soundNeedsTap)return;let t=fo();for(let[r,i]of pt[e].entries())Ze(t,i,t.currentTime+r*ft,.12)}function Ze(o,e,t,r){let i=new OscillatorNode(o,{frequency:440*2**(e/12)}),n=new GainNode(o,{gain:0});n.gain.setValueAtTime(0,t),n.gain.linearRampToValueAtTime(r,t+.015),n.gain.exponentialRampToValueAtTime(.001,t+.9),i.connect(n).connect(o.destination),i.start(t),i.stop(t+.9)}function Oe(o){Le||!o.watching||de()||!o.soundOn||o.soundNeedsTap||(Le=import("./scripts/T4DXT2XR.js").then(({play:e})=>e(o,fo(),Ze),()=>{}))}function X(o,e,{evenIfMuted:t=!1}={}){!(o.soundOn||t)||o.soundNeedsTap||(Q(),A(e))}function ho(o){let{active:e}=o.room,t=o.forChildren&&!o.watching&&!o.shared&&!!e;return o.soundOn&&!o.soundNeedsTap&&(!t||o.holds(e))}function Pe(o,e){let t=async(i,n={})=>{let a=await e.send(i,n);return a&&p(y(a.code)),!a},r={ask:(i,...[n])=>e.send(i,n??{}),send:(i,...[n])=>t(i,n),move:(i,...[n])=>t(i,{...n,step:o.room.step}),skipRound(i){r.move("sit_out",{seat:i}),r.send("sit_in",{seat:i}),r.putDown()},setLocal(i){Object.assign(o.local,i),h()},putDown(){r.setLocal({holder:void 0,peeking:!1,picked:void 0})},setWatching(i){q.set(`watching.${o.code}`,i||null),h()},setFirstPlayer(i){x.set(`first.${o.code}`,i),h()},toggleCode(){Ro(o.code),h()},switchBack(){e.switchBack(),location.reload()},toggleSound(){q.set("sound",!o.soundOn),Q(),O(o,"turn"),h()},openJournal(){let i=()=>{he(o).then(h),D()};I(o)?i():r.asAdult(i)},chime:i=>O(o,i),speak:(i,n)=>X(o,i,n),...Ae(o,()=>r)};return r}var ht=1e3,Fe="",Ne="",uo="";function De(o,e){var n,a;Oe(o);let t=e.say??e.title;t!==Fe&&R(t),Fe=t;let r=e.aloud||"";r&&r!==Ne&&o.forChildren&&ho(o)&&A({text:r,lang:F}),Ne=r;let i=e.yours?`${o.room.step}`:uo;i!==uo&&((n=navigator.userActivation)!=null&&n.hasBeenActive)&&((a=navigator.vibrate)==null||a.call(navigator,[60,60,60])),uo=i,document.title=e.yours?`${s("your_turn")} · Révélations`:"Révélations"}function _e(o,e){var r;let{room:t}=o;if((r=t.situation)!=null&&r.id&&yt(t.situation.id),!!e){if(!W(o)){let i=ut(o,e);i&&O(o,i);let n=e.room.phase!=="vote"||e.room.round!==t.round;t.situation&&t.phase==="vote"&&n&&ho(o)&&X(o,{text:No(t.situation),lang:t.situation.lang})}kt(o,e)}}function ut({view:o,room:e,mode:t,revealing:r},i){var l;let n=m=>m.players.filter(c=>c.voted).length;if(i===o){if(r!=="turned")return null;let m=((l=V(e))==null?void 0:l.kind)??(t.lastPoints(e)?"match":"miss");return m==="miss"?"surprise":m}return e.step!==i.room.step?r?"beat":e.phase==="over"?"ending":"turn":e.players.length>i.room.players.length||n(e)>n(i.room)?"tick":null}function kt(o,e){let{room:t,you:r}=o;for(let{seat:n,name:a}of e.room.players)t.players.some(l=>l.seat===n)||p(s("news.left",{name:a}));for(let{seat:n,name:a}of t.players)!e.room.players.some(m=>m.seat===n)&&!o.holds(n)&&(t.phase==="lobby"?R:p)(s("news.joined",{name:a}));for(let{seat:n,text:a}of t.lines){let l=!e.room.lines.some(c=>c.seat===n&&c.text===a),m=o.mode.showsLineOf(t,n);l&&(m?R:p)(s("news.line",{name:o.name(n),text:a}))}for(let{seat:n,text:a}of t.late_lines)![...e.room.late_lines,...e.room.lines].some(c=>c.seat===n&&c.text===a)&&p(s("news.line",{name:o.name(n),text:a}));r.host&&!e.you.host&&e.you.seats.length&&p(s("news.host")),r.claims.length>e.you.claims.length&&R(s("news.request")),e.you.claim&&!r.claim&&!o.view.ack&&!o.holds(e.you.claim)&&p(s("news.denied"))}function yt(o){let e=q.get("played",[]);if(e.at(-1)===o)return;let t=e.filter(r=>r!==o);q.set("played",[...t,o].slice(-ht))}function Ve(){let o=navigator.wakeLock?wt():bt();document.addEventListener("visibilitychange",o),document.addEventListener("click",o),navigator.wakeLock&&o()}function wt(){let o;return async()=>{document.hidden||(o==null?void 0:o.released)===!1||(o=await navigator.wakeLock.request("screen").catch(()=>{}))}}function bt(){let o=Object.assign(document.createElement("canvas"),{width:2,height:2}),e=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0});return e.className="keep-awake",e.setAttribute("aria-hidden","true"),()=>{let t=o.getContext("2d");document.hidden||!e.paused||!t||!o.captureStream||(e.srcObject||(e.srcObject=o.captureStream(),document.body.append(e)),t.fillRect(0,0,2,2),e.play().catch(()=>{}))}}var K=class{#r;#e;#o;#t;#l;#i;#n=0;constructor(e,t=!1){this.#l=t,this.#r=new me(r=>this.#s(r),r=>this.#a(r)),this.#e=e({language:Mo,onView:r=>this.#r.take(r),onChange:h,onLateRefusal:({code:r},i)=>_o(this.#o,i,r)||p(y(r)),onRelease:r=>To()||this.#r.revealing||we(r),onEnd:r=>{D(),r==="no_such_room"?xe():r!=="too_many_sockets"&&history.replaceState(null,"",P("./"))}}),this.#o=new ce(this.#r,this.#e),this.#t=Pe(this.#o,this.#e)}show(){_(()=>this.#d()),Ve(),Qo(h),addEventListener("click",()=>{this.#o.hasBeenTapped=!0,this.#r.view&&Te(this.#o)}),document.addEventListener("visibilitychange",this.#t.putDown)}#s(e){xo(this.#o.room.audience,this.#o.room.pace),this.#o.advance(e),se(this.#o,e,h),Vo(this.#o),_e(this.#o,e),ae(this.#o),e||this.#m();let t=H(this.#o.room)&&Oo(this.#o.code);t&&this.#t.useDeck(t),h()}#a(e){var i;let{room:t}=this.#o,r=e==="hold"&&t.phase==="guess"&&((i=V(t))==null?void 0:i.kind)==="match";return qo(e)/(r?2:1)}#m(){let{code:e,mode:t,you:r,watching:i,forChildren:n}=this.#o;n&&ve(e,()=>!this.#e.ended),r.owner&&r.claim&&r.claim_awaits!=="holder"&&this.#t.send("claim",{seat:r.claim,together:!0});let a=!r.seats.length&&!i&&t.hasNames&&!v(this.#o);r.asked_as&&a&&Io(this.#o,this.#t,r.asked_as)}#d(){let{ended:e}=this.#e;if(e)return Eo(this.#o);if(!this.#r.view)return this.#c();for(let i of Se(this.#o))!i.module&&!i.failed&&i.load().then(h,h);let t=co(this.#o);if(t.failed&&M(),!t.module)return He(this.#e);this.#e.followLanguage(),Ce(this.#o,t),je(this.#o,this.#t);let r=t.module.scene(this.#o,this.#t);return De(this.#o,r),this.#p(r.timer),pe(this.#o,this.#t,r)}#c(){let{status:e,storeDown:t}=this.#e;return!this.#l||e==="blocked"||t?He(this.#e):fe(this.#o,Z(this.#o,this.#t,s("link.connecting")))}#p(e){(!e||this.#i&&this.#i.key!==e.key)&&(clearTimeout(this.#n),this.#n=0),this.#i=e,e&&(this.#n||=setTimeout(()=>{this.#n=0,this.#i&&this.#i.onTime(),h()},e.ms))}};function He({status:o,storeDown:e}){let t=o==="blocked",r=e?s("link.store"):t&&s("link.blocked.why");return Ao(s(t?"link.blocked":"link.connecting"),r&&f("p",null,r))}var Mt=1e3,xt=d("home",()=>import("./scripts/VHAD3JLK.js")),oo=d("door",()=>import("./scripts/FHJRM4P4.js"));async function eo(o,e){let[t]=await Promise.all([xt.load(),o,T(o)]);await t.openHome(to,so,e,e&&"no_such_room")}async function to(o,e,t){let r=jo(o);if(t||Po(r),!r)return eo(e,o);r!==S()&&await T(e);let i=()=>to(r).catch(M);await e;try{let n=await(t??Zo(r));if(!n)return(await oo.load()).showDeadLink(i);let{token:a,nameWanted:l,promoted:m,other:c}=n;if(c)return await(await oo.load()).chooseWho(r,a,c,i);new K(u=>new Fo(r,a,u),l).show(),m&&p(s("owner.now"))}catch(n){if(oo.failed)throw n;let a=Co(n);if(a==="no_such_room")return eo(e,r).catch(M);if(a==="locked")return(await oo.load()).showLockedDoor(r,i);(a==="offline"||a==="unavailable")&&setTimeout(i,Mt),_(()=>Lo(y(a)))}}var Qe=`<svg xmlns="http://www.w3.org/2000/svg">
  <symbol id="player-coral" viewBox="0 0 48 48" stroke="#2b1a24" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M7 23 6 4l13 10h10L42 4l-1 19 5 8Q34 45 24 45T2 31Z" fill="#ff7a66"/>
    <path d="M4 31q14-3 20 8 6-11 20-8-10 13-20 13T4 31m6-19 5 4-4 4m27-8-5 4 4 4" fill="#fdf6e9" stroke="none"/>
    <path d="M16 25v2m16-2v2m-9 11h2" stroke-width="4"/>
  </symbol>
  <symbol id="player-teal" viewBox="0 0 48 48" stroke="#2b1a24" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="m5 6 10 5q9-3 18 0l10-5-1 12q9 27-18 27T6 18Z" fill="#3fd0c0"/>
    <path d="M24 26a8 8 0 1 0 0 .1 8 8 0 1 0 0-.1" fill="#fdf6e9"/>
    <path d="m20 33 4-3 4 3-4 6Z" fill="#ffc247"/>
    <path d="M16 26h0m16 0h0" stroke-width="6"/>
  </symbol>
  <symbol id="player-amber" viewBox="0 0 48 48" stroke="#2b1a24" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M17 8q7-9 14 0 12-1 11 11 9 7 0 14 0 11-11 10-7 7-14 0Q6 44 6 33q-9-7 0-14Q5 7 17 8" fill="#d9822b"/>
    <circle cx="24" cy="26" r="14" fill="#ffc247"/>
    <path d="M19 34q4 2 5-3 1 5 5 3" fill="none"/>
    <path d="M17 24v2m14-2v2m-8 4h2" stroke-width="4"/>
  </symbol>
  <symbol id="player-violet" viewBox="0 0 48 48" stroke="#2b1a24" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M6 22Q4 4 9 6l10 8h10l10-8q5-2 3 16 6 22-18 22T6 22" fill="#b79bff"/>
    <path d="M19 35q4 3 5-3 1 6 5 3M4 32h8m-6 6 6-2m32-4h-8m6 6-6-2M21 15v4m6-4v4" fill="none"/>
    <path d="M16 25v2m16-2v2" stroke-width="4"/>
  </symbol>
  <symbol id="player-lime" viewBox="0 0 48 48" stroke="#2b1a24" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cx="24" cy="31" rx="22" ry="13" fill="#a5d65a"/>
    <path d="M23 20a8 8 0 1 0 0 .1m2 0a8 8 0 1 0 0-.1" fill="#fdf6e9"/>
    <path d="M13 33q11 12 22 0Z" fill="#ff94c6"/>
    <path d="M16 21h0m16 0h0" stroke-width="6"/>
  </symbol>
  <symbol id="player-sky" viewBox="0 0 48 48" stroke="#2b1a24" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M16 13C-4-2-3 42 14 35h20c17 7 18-37-2-22" fill="#4a96dc"/>
    <path d="M19 36C3 30 10 9 24 9s21 21 5 27q0 4 6 2 4 8-6 8T19 36" fill="#8ccaff"/>
    <path d="M17 23v2m14-2v2" stroke-width="4"/>
  </symbol>
  <symbol id="player-rose" viewBox="0 0 48 48" stroke="#2b1a24" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M13 20C0-4 24-4 22 17h4C24-4 48-4 35 20c11 9 9 25-11 25S2 29 13 20" fill="#ff94c6"/>
    <path d="M21 36v5h6v-5" fill="#fdf6e9"/>
    <path d="M18 35q4 3 6-2 2 5 6 2" fill="none"/>
    <path d="M17 26v2m14-2v2" stroke-width="4"/>
  </symbol>
  <symbol id="player-slate" viewBox="0 0 48 48" stroke="#2b1a24" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M5 30C5-1 43-1 43 30q0 15-19 15T5 30" fill="#8791a8"/>
    <path d="M24 22C12 7-2 44 24 44s12-37 0-22" fill="#fdf6e9" stroke="none"/>
    <path d="M19 32q5-4 10 0l-5 5Z" fill="#ffc247"/>
    <path d="M16 25v2m16-2v2" stroke-width="4"/>
  </symbol>
  <symbol id="player-hat" viewBox="0 0 48 48" stroke="#2b1a24" stroke-width="2" stroke-linejoin="round">
    <path d="M15 12 14 1h20l-1 11h7v5H8v-5Z" fill="#e0405a"/>
    <path d="M15 8h18v4H15Z" fill="#fdf6e9"/>
  </symbol>
  <symbol id="player-bow" viewBox="0 0 48 48" stroke="#2b1a24" stroke-width="2" stroke-linejoin="round">
    <path d="M21 1v17L47 2v17Z" fill="#fdf6e9"/>
    <circle cx="34" cy="10" r="4" fill="#e0405a"/>
  </symbol>
</svg>
`;var ze=`<svg xmlns="http://www.w3.org/2000/svg">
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
`;var We=`<svg xmlns="http://www.w3.org/2000/svg">
  <symbol id="half-0" viewBox="0 0 24 24" fill="var(--coral)">
    <circle cx="12" cy="12" r="9"/>
  </symbol>
  <symbol id="half-1" viewBox="0 0 24 24" fill="var(--amber)">
    <path d="M11 2.5q1-1.5 2 0L23 20q.5 1.5-1 1.5H2Q.5 21.5 1 20Z"/>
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
  <symbol id="react-understood" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M12 21C6 17 3 13.5 3 9c0-5 6.5-6.5 9-2 2.5-4.5 9-3 9 2 0 4.5-3 8-9 12m-3.5-9 2.5 2.5 4.5-4"/>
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
  <symbol id="book" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M12 6v14m0-14Q8 3 2 5v14q6-2 10 1 4-3 10-1V5q-6-2-10 1"/>
  </symbol>
  <symbol id="picture" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
    <path d="M3 4h18v16H3Zm0 13 6-6 5 5 2-2 5 4M16 9h.1"/>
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
`;var Ie=new Map([["decks",d("editor",()=>import("./scripts/45I7M5BK.js"))],["lessons",d("lessons",()=>import("./scripts/QJWNPIVS.js"))],["print",d("print",()=>import("./scripts/XRSBXXMU.js"))]]),St=d("hosting",()=>import("./scripts/63TX4UOW.js"));async function Ct(){ro.controls&&new URL(ro.controls).hostname===location.hostname&&await(await St.load()).mount()}async function jt({address:o,...e}){for(let i of[Qe,ze,We])go(i);let t=Promise.all([e.texts,e.info.then(Ct)]);Ie.has(o)||addEventListener("popstate",()=>location.reload()),document.addEventListener("visibilitychange",Me);let r=Ie.get(o);if(document.documentElement.classList.toggle("desk-page",!!r),r||addEventListener("keydown",ue),r){let[i]=await Promise.all([r.load(),t,T(t)]);await i.open()}else o?await to(o,t,e.admission):await eo(t)}io&&jt(io).catch(o=>{console.error(o),M()});
