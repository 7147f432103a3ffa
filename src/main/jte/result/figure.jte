@import dev.scorebook.web.Result
@param Result.Comparison of
@param int seat
<td class="compared">@if(of.leads(seat))<b>${of.figure(seat)}</b>@else${of.figure(seat)}@endif</td>
