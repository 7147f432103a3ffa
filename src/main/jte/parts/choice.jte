@import dev.scorebook.rules.Phrase
@import dev.scorebook.web.Visit
@import dev.scorebook.web.Words
@import java.util.List
@param Visit v
@param String name
@param String label
@param List<String> values
@param String chosen
@param boolean any = false
!{var none = label.equals("seconds") ? Phrase.of("Untimed", "없음") : Phrase.of("All", "전체");}
<label>${v.t(Words.of(label))}
  <select name="${name}" id="${any ? "any-" : ""}${name}">
    @if(any)<option value="">${v.t(none)}</option>@endif
    @if(any && chosen != null && !chosen.isEmpty() && !values.contains(chosen))<option selected>${chosen}</option>@endif
    @for(String value : values)
      <option value="${value}" selected="${value.equals(chosen)}">${v.t(Words.of(value))}</option>
    @endfor
  </select>
</label>
