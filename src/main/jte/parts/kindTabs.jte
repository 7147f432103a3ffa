@import dev.scorebook.web.Visit
@import java.util.List
@import java.util.function.UnaryOperator
@param Visit v
@param List<String> kinds
@param String chosen
@param UnaryOperator<String> address
<nav class="tabs" aria-label="${v.t("Kinds of game", "종목")}">
  @for(String kind : kinds)
    <a href="${address.apply(kind)}" aria-current="${kind.equals(chosen) ? "page" : null}">${v.kind(kind)}</a>
  @endfor
</nav>
