@import dev.scorebook.web.Result
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param List<String> names
@param List<Result.Comparison> compared
!{var title = v.t("In figures", "경기 기록");}
<section>
  <div class="head"><h2>${title}</h2></div>
  @if(names.size() == 1)
    <dl class="figures">@for(var one : compared)<div><dt>${v.t(one.stat().title())}</dt><dd>${one.figure(0)}</dd></div>@endfor</dl>
  @elseif(names.size() == 2)
    <table class="versus">
      <thead><tr><th>${names.get(0)}</th><td></td><th>${names.get(1)}</th></tr></thead>
      <tbody>
        @for(var one : compared)
          <tr>@template.result.figure(of = one, seat = 0)<th scope="row">${v.t(one.stat().title())}</th>@template.result.figure(of = one, seat = 1)</tr>
        @endfor
      </tbody>
    </table>
  @else
    <div class="sideways" tabindex="0" role="group" aria-label="${title}">
      <table>
        <thead><tr><th class="name">${v.t("Player", "선수")}</th>@for(var one : compared)<th>${v.t(one.stat().title())}</th>@endfor</tr></thead>
        <tbody>
          @for(int seat = 0; seat < names.size(); seat++)
            <tr><th class="name" scope="row">${names.get(seat)}</th>@for(var one : compared)@template.result.figure(of = one, seat = seat)@endfor</tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>
