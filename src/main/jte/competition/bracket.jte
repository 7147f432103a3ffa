@import dev.scorebook.web.Visit
@import dev.scorebook.web.competitions.BracketPicture
@param Visit v
@param String path
@param BracketPicture picture
!{int wide = BracketPicture.BOX_WIDTH; int half = BracketPicture.BOX_HEIGHT / 2;}
<svg class="bracket" viewBox="-2 0 ${picture.width()} ${picture.height()}" width="${picture.width() / 16.0}em" height="${picture.height() / 16.0}em">
  <path d="${picture.lines()}"></path>
  @for(BracketPicture.Caption caption : picture.captions())<text class="stage" x="${caption.x()}" y="${caption.y()}">${caption.text()}</text>@endfor
  @for(BracketPicture.Box box : picture.boxes())
    <a href="${path}/fixtures/${box.fixture().id()}" class="${box.look()}">
      <title>${box.title()}: ${box.lines().get(0).whole()}${v.t(" v ", " 대 ")}${box.lines().get(1).whole()}</title>
      @for(int side = 0; side < 2; side++)
        !{var line = box.lines().get(side); int y = box.y() + side * half; int plate = line.plate();}
        <g class="${line.through() ? "through" : !line.known() ? "unknown" : box.fixture().through() == null ? null : "out"}">
          <rect x="${box.x()}" y="${y}" width="${wide}" height="${half - 1}" rx="4"></rect>
          <text x="${box.x() + 9}" y="${y + 19}">${line.name()}</text>
          @if(plate > 0)
            <rect class="plate" x="${box.x() + wide - plate}" y="${y}" width="${plate}" height="${half - 1}" rx="4"></rect>
            <text class="${line.isWorded() ? "worded" : "figure"}" x="${box.x() + wide - plate / 2}" y="${y + (line.isWorded() ? 18 : 20)}">${line.figure()}</text>
          @endif
        </g>
      @endfor
    </a>
  @endfor
</svg>
