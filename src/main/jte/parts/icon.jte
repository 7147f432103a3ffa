@param String name
!{var outline = switch (name) {
  case "back" -> "M15 5l-7 7 7 7";
  case "more" -> "M4.5 12h1M11.5 12h1M18.5 12h1";
  case "undo" -> "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4";
  case "erase" -> "M9 5h13v14H9l-7-7zM12 9l6 6M18 9l-6 6";
  case "done" -> "M4 13l5 5L20 6";
  default -> throw new IllegalArgumentException(name);
};}
<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${outline}"></path></svg>
