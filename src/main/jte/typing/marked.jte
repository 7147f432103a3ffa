@import java.util.BitSet
@param String value
@param BitSet wrong
!{var letters = value.codePoints().mapToObj(Character::toString).toList(); int at = 0;}
<span>@for(String letter : letters)@if(wrong.get(at))<mark>${letter}</mark>@else${letter}@endif!{at += letter.length();}@endfor</span>
