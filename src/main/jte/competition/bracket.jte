@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.BracketPicture
@param Visit v
@param String path
@param BracketPicture picture
!{int wide = BracketPicture.BOX_WIDTH; int half = BracketPicture.BOX_HEIGHT / 2;}
<div class="sideways" tabindex="0" role="group" aria-label="${v.t("Bracket", "대진표")}">
  <svg class="bracket" viewBox="-2 0 ${picture.width()} ${picture.height()}" width="${picture.width() / 16.0}em" height="${picture.height() / 16.0}em">
    <path d="${picture.lines()}"></path>
    @for(BracketPicture.Caption caption : picture.captions())<text class="stage" x="${caption.x()}" y="${caption.y()}">${caption.text()}</text>@endfor
    @for(BracketPicture.Box box : picture.boxes())
      <a href="${path}/fixtures/${box.fixture().id()}" class="${box.look()}">
        <title>${box.title()}: ${box.lines().get(0).whole()}${v.t(" v ", " 대 ")}${box.lines().get(1).whole()}</title>
        <text class="id" x="${box.x() + wide}" y="${box.y() - 3}">${box.title()}</text>
        <rect x="${box.x()}" y="${box.y()}" width="${wide}" height="${2 * half}" rx="6"></rect>
        @for(int side = 0; side < 2; side++)
          !{var line = box.lines().get(side); int y = box.y() + side * (half - 2) + 18;}
          <g class="${line.through() ? "through" : line.known() ? null : "unknown"}">
            <text x="${box.x() + 7}" y="${y}">${line.name()}</text><text class="figure" x="${box.x() + wide - 6}" y="${y}">${line.figure()}</text>
          </g>
        @endfor
      </a>
    @endfor
  </svg>
</div>
