@param String rank
<span class="${rank.equals("1") ? "first" : null}">${rank}</span>