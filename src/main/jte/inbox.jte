@import dev.scorebook.api.Page
@import dev.scorebook.referee.inbox.Inbox
@import dev.scorebook.web.Visit
@param Visit v
@param Page<Inbox.Item> page
@template.layout(v = v, title = v.t("Inbox", "알림"), body = @`
  <h1>${v.t("Inbox", "알림")}</h1>
  @if(page.items().isEmpty())
    <p class="empty">${v.t("Nothing yet. Disputes and rulings on your games come here, and games that another player enters for you.",
      "아직 알림이 없습니다. 내 게임의 이의와 판정, 다른 선수가 대신 입력한 게임이 여기에 나옵니다.")}</p>
  @else
    !{var newest = page.items().get(0);}
    <ul class="rows inbox" data-module="${newest.read() ? null : "inbox"}" data-position="${newest.position()}">
      @for(Inbox.Item item : page.items())
        !{var type = item.type();}
        <li class="${item.read() ? null : "unread"}">
          <a class="row" href="/games/${item.game().toString()}">
            <span class="badge ${type.equals("disputed") ? "bad" : ""}">
              @template.parts.icon(name = type.equals("disputed") ? "flag" : type.equals("ruled") ? "ruling" : type.equals("voided") ? "close" : "edit")
            </span>
            <span class="what">${item.text()}<small>@if(!item.read())<b>${v.t("New", "새 알림")}</b> · @endif${v.lately(item.at())}</small></span>
          </a>
        </li>
      @endfor
    </ul>
    @template.parts.more(v = v, cursor = page.next())
  @endif
`)
