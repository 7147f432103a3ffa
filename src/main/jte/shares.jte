@import dev.scorebook.api.Page
@import dev.scorebook.web.SharePages
@import dev.scorebook.web.Visit
@param Visit v
@param Page<SharePages.Listed> page
@template.layout(v = v, slim = true, title = v.t("Shared links", "공유 링크"), body = @`
  <h1>${v.t("Shared links", "공유 링크")}</h1>
  @if(page.items().isEmpty())
    <p class="empty">${v.t("Nothing is shared. Games, competitions, nights and boards have a Share button.", "공유 중인 링크가 없습니다. 게임, 대회, 경기일, 순위표 화면에 공유 버튼이 있습니다.")}</p>
  @else
    <ul class="rows">
      @for(SharePages.Listed one : page.items())
        <li>
          <a href="/shares/${one.share().id().toString()}">
            <b>${one.title()}</b> <span class="muted">${one.share().by().name()} · ${v.when(one.share().at())}</span>
          </a>
        </li>
      @endfor
    </ul>
    @template.parts.more(v = v, cursor = page.next())
  @endif
`)
