@param String name
<%-- Written by src/main/build/refresh-fonts-and-icons, from Lucide: see assets/fonts/lucide-LICENSE.txt. --%>
<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  @if(name.equals("back"))
    <path d="m15 18-6-6 6-6"></path>
  @elseif(name.equals("forward"))
    <path d="m9 18 6-6-6-6"></path>
  @elseif(name.equals("down"))
    <path d="m6 9 6 6 6-6"></path>
  @elseif(name.equals("more"))
    <circle cx="12" cy="12" r="1"></circle>
    <circle cx="19" cy="12" r="1"></circle>
    <circle cx="5" cy="12" r="1"></circle>
  @elseif(name.equals("undo"))
    <path d="M9 14 4 9l5-5"></path>
    <path d="M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5a5.5 5.5 0 0 1-5.5 5.5H11"></path>
  @elseif(name.equals("erase"))
    <path d="M10 5a2 2 0 0 0-1.344.519l-6.328 5.74a1 1 0 0 0 0 1.481l6.328 5.741A2 2 0 0 0 10 19h10a2 2 0 0 0 2-2V7a2 2 0 0 0-2-2z"></path>
    <path d="m12 9 6 6"></path>
    <path d="m18 9-6 6"></path>
  @elseif(name.equals("done"))
    <path d="M20 6 9 17l-5-5"></path>
  @elseif(name.equals("home"))
    <path d="M15 21v-8a1 1 0 0 0-1-1h-4a1 1 0 0 0-1 1v8"></path>
    <path d="M3 10a2 2 0 0 1 .709-1.528l7-5.999a2 2 0 0 1 2.582 0l7 5.999A2 2 0 0 1 21 10v9a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z"></path>
  @elseif(name.equals("trophy"))
    <path d="M6 9H4.5a2.5 2.5 0 0 1 0-5H6"></path>
    <path d="M18 9h1.5a2.5 2.5 0 0 0 0-5H18"></path>
    <path d="M4 22h16"></path>
    <path d="M10 14.66V17c0 .55-.47.98-.97 1.21C7.85 18.75 7 20.24 7 22"></path>
    <path d="M14 14.66V17c0 .55.47.98.97 1.21C16.15 18.75 17 20.24 17 22"></path>
    <path d="M18 2H6v7a6 6 0 0 0 12 0V2Z"></path>
  @elseif(name.equals("boards"))
    <line x1="18" x2="18" y1="20" y2="10"></line>
    <line x1="12" x2="12" y1="20" y2="4"></line>
    <line x1="6" x2="6" y1="20" y2="14"></line>
  @elseif(name.equals("players"))
    <path d="M16 21v-2a4 4 0 0 0-4-4H6a4 4 0 0 0-4 4v2"></path>
    <circle cx="9" cy="7" r="4"></circle>
    <path d="M22 21v-2a4 4 0 0 0-3-3.87"></path>
    <path d="M16 3.13a4 4 0 0 1 0 7.75"></path>
  @elseif(name.equals("groups"))
    <path d="M20 13c0 5-3.5 7.5-7.66 8.95a1 1 0 0 1-.67-.01C7.5 20.5 4 18 4 13V6a1 1 0 0 1 1-1c2 0 4.5-1.2 6.24-2.72a1.17 1.17 0 0 1 1.52 0C14.51 3.81 17 5 19 5a1 1 0 0 1 1 1z"></path>
  @elseif(name.equals("menu"))
    <line x1="4" x2="20" y1="12" y2="12"></line>
    <line x1="4" x2="20" y1="6" y2="6"></line>
    <line x1="4" x2="20" y1="18" y2="18"></line>
  @elseif(name.equals("tv"))
    <rect width="20" height="15" x="2" y="7" rx="2" ry="2"></rect>
    <polyline points="17 2 12 7 7 2"></polyline>
  @elseif(name.equals("share"))
    <circle cx="18" cy="5" r="3"></circle>
    <circle cx="6" cy="12" r="3"></circle>
    <circle cx="18" cy="19" r="3"></circle>
    <line x1="8.59" x2="15.42" y1="13.51" y2="17.49"></line>
    <line x1="15.41" x2="8.59" y1="6.51" y2="10.49"></line>
  @elseif(name.equals("manage"))
    <path d="M20 7h-9"></path>
    <path d="M14 17H5"></path>
    <circle cx="17" cy="17" r="3"></circle>
    <circle cx="7" cy="7" r="3"></circle>
  @elseif(name.equals("edit"))
    <path d="M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z"></path>
    <path d="m15 5 4 4"></path>
  @elseif(name.equals("go"))
    <path d="M5 12h14"></path>
    <path d="m12 5 7 7-7 7"></path>
  @elseif(name.equals("plus"))
    <path d="M5 12h14"></path>
    <path d="M12 5v14"></path>
  @elseif(name.equals("flag"))
    <path d="M4 15s1-1 4-1 5 2 8 2 4-1 4-1V3s-1 1-4 1-5-2-8-2-4 1-4 1z"></path>
    <line x1="4" x2="4" y1="22" y2="15"></line>
  @elseif(name.equals("target"))
    <circle cx="12" cy="12" r="10"></circle>
    <circle cx="12" cy="12" r="6"></circle>
    <circle cx="12" cy="12" r="2"></circle>
  @elseif(name.equals("keyboard"))
    <path d="M10 8h.01"></path>
    <path d="M12 12h.01"></path>
    <path d="M14 8h.01"></path>
    <path d="M16 12h.01"></path>
    <path d="M18 8h.01"></path>
    <path d="M6 8h.01"></path>
    <path d="M7 16h10"></path>
    <path d="M8 12h.01"></path>
    <rect width="20" height="16" x="2" y="4" rx="2"></rect>
  @elseif(name.equals("print"))
    <path d="M6 18H4a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2h16a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2h-2"></path>
    <path d="M6 9V3a1 1 0 0 1 1-1h10a1 1 0 0 1 1 1v6"></path>
    <rect x="6" y="14" width="12" height="8" rx="1"></rect>
  @elseif(name.equals("download"))
    <path d="M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4"></path>
    <polyline points="7 10 12 15 17 10"></polyline>
    <line x1="12" x2="12" y1="15" y2="3"></line>
  @elseif(name.equals("copy"))
    <rect width="14" height="14" x="8" y="8" rx="2" ry="2"></rect>
    <path d="M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2"></path>
  @elseif(name.equals("history"))
    <path d="M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8"></path>
    <path d="M3 3v5h5"></path>
    <path d="M12 7v5l4 2"></path>
  @elseif(name.equals("play"))
    <polygon points="6 3 20 12 6 21 6 3"></polygon>
  @elseif(name.equals("pause"))
    <rect x="14" y="4" width="4" height="16" rx="1"></rect>
    <rect x="6" y="4" width="4" height="16" rx="1"></rect>
  @elseif(name.equals("again"))
    <path d="M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8"></path>
    <path d="M3 3v5h5"></path>
  @elseif(name.equals("image"))
    <rect width="18" height="18" x="3" y="3" rx="2" ry="2"></rect>
    <circle cx="9" cy="9" r="2"></circle>
    <path d="m21 15-3.086-3.086a2 2 0 0 0-2.828 0L6 21"></path>
  @elseif(name.equals("receipt"))
    <path d="M4 2v20l2-1 2 1 2-1 2 1 2-1 2 1 2-1 2 1V2l-2 1-2-1-2 1-2-1-2 1-2-1-2 1Z"></path>
    <path d="M14 8H8"></path>
    <path d="M16 12H8"></path>
    <path d="M13 16H8"></path>
  @elseif(name.equals("comment"))
    <path d="M21 15a2 2 0 0 1-2 2H7l-4 4V5a2 2 0 0 1 2-2h14a2 2 0 0 1 2 2z"></path>
  @elseif(name.equals("ruling"))
    <path d="m14.5 12.5-8 8a2.119 2.119 0 1 1-3-3l8-8"></path>
    <path d="m16 16 6-6"></path>
    <path d="m8 8 6-6"></path>
    <path d="m9 7 8 8"></path>
    <path d="m21 11-8-8"></path>
  @elseif(name.equals("close"))
    <path d="M18 6 6 18"></path>
    <path d="m6 6 12 12"></path>
  @elseif(name.equals("insights"))
    <path d="M3 3v16a2 2 0 0 0 2 2h16"></path>
    <path d="m19 9-5 5-4-4-3 3"></path>
  @elseif(name.equals("calendar"))
    <path d="M8 2v4"></path>
    <path d="M16 2v4"></path>
    <rect width="18" height="18" x="3" y="4" rx="2"></rect>
    <path d="M3 10h18"></path>
  @elseif(name.equals("award"))
    <path d="m15.477 12.89 1.515 8.526a.5.5 0 0 1-.81.47l-3.58-2.687a1 1 0 0 0-1.197 0l-3.586 2.686a.5.5 0 0 1-.81-.469l1.514-8.526"></path>
    <circle cx="12" cy="8" r="6"></circle>
  @elseif(name.equals("pin"))
    <path d="M12 2c1.7 0 2.5 1.3 2.5 2.8 0 1.4-.8 2.3-.8 3.7 0 2 3 4 3 7.7 0 2.2-.9 4.3-1.7 5.8H9c-.8-1.5-1.7-3.6-1.7-5.8"></path>
    <path d="M7.3 16.2c0-3.7 3-5.7 3-7.7 0-1.4-.8-2.3-.8-3.7C9.5 3.3 10.3 2 12 2M9.5 11h5"></path>
  @endif
</svg>
