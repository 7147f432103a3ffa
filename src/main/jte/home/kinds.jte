@import dev.scorebook.web.KindPage
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param List<KindPage> kinds
@for(KindPage kind : kinds)
  @template.parts.way(href = "/new/" + kind.kind(), icon = kind.icon(), title = v.kind(kind.kind()), about = v.t(kind.invitation().orElseThrow()))
@endfor
