@import dev.scorebook.web.Visit
@import dev.scorebook.web.views.KeyCap
@param Visit v
@param String language
!{var rows = KeyCap.rows(language); var little = v.t(rows.get(0).get(9).finger());}
<div class="head">
  <p class="answer" data-hint></p>
  <p class="fingers" aria-hidden="true">
    <span class="little">${v.t("Little", "새끼")}</span> <span class="ring">${v.t("Ring", "약지")}</span> <span class="middle">${v.t("Middle", "중지")}</span>
    <span class="left-index">${v.t("Left index", "왼손 검지")}</span> <span class="right-index">${v.t("Right index", "오른손 검지")}</span>
  </p>
</div>
<div class="guide" aria-hidden="true">
  @for(int row = 0; row < rows.size(); row++)
    <div>
      @if(row == 3)<span class="cap broad little" data-shift="right">Shift</span>@else<span class="cap broad">${row == 0 ? "" : row == 1 ? "Tab" : "Caps"}</span>@endif
      @for(int column = 0; column < rows.get(row).size(); column++)
        !{var cap = rows.get(row).get(column);}
        <span class="cap ${cap.colour()} ${cap.home() ? "home-key" : ""}" data-sign="${cap.sign()}" data-shifted="${cap.shifted()}" data-latin="${cap.latin()}"
          data-hand="${column < 5 ? "left" : "right"}" data-finger="${v.t(cap.finger())}">${cap.sign()}</span>
      @endfor
      @if(row == 0)<span class="cap broad little" data-sign="erase">@template.parts.icon(name = "erase")</span>
      @elseif(row == 1)<span class="cap broad"></span>
      @elseif(row == 2)<span class="cap broad little" data-sign="enter" data-finger="${little}">Enter</span>
      @else<span class="cap broad little" data-shift="left">Shift</span>@endif
    </div>
  @endfor
  <div><span class="cap space-bar" data-sign=" " data-finger="${v.t(KeyCap.SPACE.finger())}">${v.t("space", "빈칸")}</span></div>
</div>
