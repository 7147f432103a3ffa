@import java.util.BitSet
@param String value
@param BitSet wrong
<span>@for(int at = 0; at < value.length(); at = value.offsetByCodePoints(at, 1))@if(wrong.get(at))<mark>${Character.toString(value.codePointAt(at))}</mark>@else${Character.toString(value.codePointAt(at))}@endif@endfor</span>
