@import dev.scorebook.rules.Library
@import dev.scorebook.web.Visit
@param Visit v
@param String mode
@param String language
@param String title
@param String text
<div class="inline">
  @template.parts.choice(v = v, name = "mode", label = "mode", values = Library.MODES, chosen = mode)
  @template.parts.choice(v = v, name = "language", label = "language", values = Library.LANGUAGES, chosen = language)
  <label class="grow">${v.t("Title (optional)", "제목 (선택)")} <input name="title" value="${title}" maxlength="100"></label>
</div>
<label>${v.t("Text", "내용")} <textarea name="text" rows="${mode.equals("long") ? 10 : 2}" required>${text}</textarea></label>
@template.parts.alert(v = v)
