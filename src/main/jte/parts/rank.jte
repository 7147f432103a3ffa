@param String rank
@param boolean lamp = true
<span class="${lamp && rank.equals("1") ? "first" : null}">${rank}</span>