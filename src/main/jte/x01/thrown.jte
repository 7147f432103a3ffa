@import dev.scorebook.kinds.x01.X01Sheet
@import dev.scorebook.web.Voice
@param Voice v
@param X01Sheet.Line visit
<small>${String.join(" ", visit.thrown())}</small> <b class="${visit.bust() ? "bust" : null}">${visit.bust() ? v.t("Bust", "버스트") : String.valueOf(visit.points())}</b>
