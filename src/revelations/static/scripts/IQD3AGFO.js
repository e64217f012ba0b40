import{g as o}from"./VEEWVRUW.js";import"./3FNZ4VY7.js";var i=`<svg xmlns="http://www.w3.org/2000/svg">
  <symbol id="theme-animals" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M24 24c-7 0-9 6-12 10-4 8 5 9 12 7 7 2 16 1 12-7-3-4-5-10-12-10" fill="#d9822b"/>
    <g fill="#ffc247">
    <ellipse cx="8" cy="22" rx="4" ry="5"/>
    <ellipse cx="18" cy="12" rx="4.5" ry="6"/>
    <ellipse cx="30" cy="12" rx="4.5" ry="6"/>
    <ellipse cx="40" cy="22" rx="4" ry="5"/>
    </g>
  </symbol>
  <symbol id="theme-baby" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M24 22V5Q8 5 7 22Z" fill="#b79bff"/>
    <path d="M7 22h31q0 14-15 14T7 22" fill="#ff94c6"/>
    <path d="M38 22q0-9 7-8"/>
    <circle cx="15" cy="39" r="5" fill="#fdf6e9"/>
    <circle cx="31" cy="39" r="5" fill="#fdf6e9"/>
  </symbol>
  <symbol id="theme-change" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M24 24C10-4-7 16 13 26 0 40 19 49 24 29c5 20 24 11 11-3C55 16 38-4 24 24" fill="#ffc247"/>
    <path d="M24 18v18" stroke-width="5"/>
    <path d="m24 17-4-8m4 8 4-8"/>
    <path d="M12 17h0m24 0h0" stroke="#ff7a66" stroke-width="6"/>
  </symbol>
  <symbol id="theme-family" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M3 43c0-28 19-28 19 0Z" fill="#3fd0c0"/>
    <path d="M26 43c0-28 19-28 19 0Z" fill="#b79bff"/>
    <path d="M17 43c0-14 14-14 14 0Z" fill="#ff7a66"/>
    <g fill="#fde5c3">
    <circle cx="12" cy="15" r="7"/>
    <circle cx="36" cy="15" r="7" fill="#d9a066"/>
    <circle cx="24" cy="28" r="5" fill="#efc08c"/>
    </g>
  </symbol>
  <symbol id="theme-food" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M24 15C3 5 0 32 16 43q4 2 8-1 4 3 8 1C48 32 45 5 24 15" fill="#ff7a66"/>
    <path d="M25 11q2-9 12-7-2 9-12 7" fill="#a5d65a"/>
    <path d="m24 17-3-10"/>
    <path d="M12 25q0-5 4-6" stroke="#fdf6e9"/>
  </symbol>
  <symbol id="theme-friends" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <circle cx="14" cy="20" r="11" fill="#ffc247"/>
    <circle cx="33" cy="29" r="12" fill="#3fd0c0"/>
    <path d="M9 23q5 5 10 0m8 9q6 6 12 0"/>
    <path d="M10 17h0m8 0h0m11 9h0m8 0h0" stroke-width="3"/>
  </symbol>
  <symbol id="theme-games" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M5 27h18v17H5Z" fill="#ff7a66"/>
    <path d="M23 27h19v17H23Z" fill="#6dbbff"/>
    <path d="M12 27 24 5l12 22Z" fill="#ffc247"/>
    <circle cx="14" cy="35" r="4" fill="#fdf6e9"/>
    <path d="M29 32h7v7h-7Z" fill="#fdf6e9"/>
  </symbol>
  <symbol id="theme-gifts" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M8 23h32v21H8ZM5 15h38v8H5Z" fill="#b79bff"/>
    <path d="M20 15h8v29h-8Zm4 0C8 15 12-4 24 15c12-19 16 0 0 0" fill="#ffc247"/>
  </symbol>
  <symbol id="theme-goodbyes" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M45 5 4 20l12 6 5 13 6-8 10 5Z" fill="#8ccaff"/>
    <path d="M16 26 45 5 23 29l-2 10m2-10 4 2"/>
    <path d="M12 34q-1 7-9 9" stroke-dasharray="2 4"/>
  </symbol>
  <symbol id="theme-health" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <g transform="rotate(-40 24 24)">
    <rect x="1" y="15" width="46" height="18" rx="9" fill="#efc08c"/>
    <path d="M16 15h16v18H16Z" fill="#fdf6e9"/>
    <path d="M7 21h0m0 6h0m4-3h0m26 0h0m4-3h0m0 6h0"/>
    </g>
    <path d="M24 29c-11-7-3-12 0-7 3-5 11 0 0 7" fill="#ff7a66" stroke="none"/>
  </symbol>
  <symbol id="theme-holidays" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M3 44q21-14 42 0Z" fill="#ffc247"/>
    <path d="M24 20v20"/>
    <path d="M4 22C6-1 42-1 44 22Z" fill="#ff7a66"/>
    <path d="M17 22q0-12 7-17 7 5 7 17Z" fill="#fdf6e9"/>
  </symbol>
  <symbol id="theme-home" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M9 22h30v22H9Z" fill="#ffc247"/>
    <path d="M3 23 24 4l21 19Z" fill="#ff7a66"/>
    <path d="M14 30h8v14h-8Z" fill="#b79bff"/>
    <path d="M27 29h8v8h-8Z" fill="#8ccaff"/>
  </symbol>
  <symbol id="theme-looks" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <rect x="21" y="30" width="6" height="16" rx="3" fill="#ff94c6"/>
    <ellipse cx="24" cy="18" rx="14" ry="16" fill="#ff94c6"/>
    <ellipse cx="24" cy="18" rx="10" ry="12" fill="#dde7f2"/>
    <path d="M20 15h0m8 0h0m-9 6q5 5 10 0"/>
  </symbol>
  <symbol id="theme-losing" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <rect x="7" y="7" width="34" height="34" rx="7" transform="rotate(12 24 24)" fill="#3fd0c0"/>
    <path d="M17 14h0m17 3h0M24 24h0m-10 7h0m17 3h0" stroke-width="6"/>
  </symbol>
  <symbol id="theme-magic" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M5 44 27 21" stroke-width="5"/>
    <path d="m31 3 4 9 10 2-7 7 1 10-9-5-9 4 2-10-7-7 10-1Z" fill="#ffc247"/>
    <path d="M8 13v8m-4-4h8m26 19v8m-4-4h8" stroke="#7a52d9"/>
  </symbol>
  <symbol id="theme-outdoors" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <circle cx="39" cy="9" r="6" fill="#ffc247"/>
    <path d="M17 30h7v14h-7Z" fill="#d9822b"/>
    <path d="M11 15c-2-14 21-14 19 0 13 4 7 19-3 17H14C3 34-2 19 11 15" fill="#a5d65a"/>
    <path d="M4 44h40"/>
  </symbol>
  <symbol id="theme-parties" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M15 26q1 12 9 19 7-6 9-14"/>
    <ellipse cx="15" cy="15" rx="10" ry="12" fill="#ff7a66"/>
    <ellipse cx="33" cy="19" rx="10" ry="12" fill="#6dbbff"/>
    <path d="M10 13q0-4 3-5m15 9q0-4 3-5" stroke="#fdf6e9"/>
  </symbol>
  <symbol id="theme-school" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M19 10c0-9 10-9 10 0"/>
    <path d="M9 44V22C9 5 39 5 39 22v22Z" fill="#6dbbff"/>
    <path d="M15 28h18v12H15Z" fill="#ffc247"/>
    <path d="M15 33h18M17 20h14"/>
  </symbol>
  <symbol id="theme-siblings" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M5 44c0-31 23-31 23 0Z" fill="#a5d65a"/>
    <path d="M27 44c0-18 17-18 17 0Z" fill="#ff94c6"/>
    <circle cx="16" cy="13" r="9" fill="#d9a066"/>
    <circle cx="35" cy="24" r="7" fill="#d9a066"/>
    <path d="M13 11h0m6 0h0m-6 5q3 2 6 0m14 6h0m4 0h0m-4 4q2 2 4 0"/>
  </symbol>
  <symbol id="theme-sport" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <circle cx="24" cy="24" r="20" fill="#f2a93b"/>
    <path d="M24 4v40M4 24h40M10 10q13 14 0 28m28-28Q25 24 38 38"/>
  </symbol>
  <symbol id="theme-stage" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M4 6h40v36H4Z" fill="#ffc247"/>
    <path d="M4 6h20Q22 22 9 28l4 14H4Zm40 0H24q2 16 15 22l-4 14h9Z" fill="#e0405a"/>
    <path d="m24 25 2 4 4 1-3 3 1 4-4-2-4 2 1-4-3-3 4-1Z" fill="#fdf6e9"/>
  </symbol>
  <symbol id="theme-travel" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M4 36V12h33q7 0 7 13v11Z" fill="#ffc247"/>
    <path d="M9 17h8v8H9Zm13 0h8v8h-8Zm13 0h8l1 8h-9Z" fill="#8ccaff"/>
    <circle cx="14" cy="37" r="5" fill="#8791a8"/>
    <circle cx="35" cy="37" r="5" fill="#8791a8"/>
  </symbol>
  <symbol id="theme-waiting" viewBox="0 0 48 48" fill="none" stroke="#2b1a24" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
    <path d="M12 6c0 14 9 14 9 18s-9 4-9 18h24c0-14-9-14-9-18s9-4 9-18Z" fill="#dde7f2"/>
    <path d="M17 13h14l-7 9Zm7 18 8 10H16Z" fill="#f2a93b" stroke="none"/>
    <path d="M9 5h30M9 43h30" stroke-width="4"/>
  </symbol>
</svg>
`;o(i);
