@import dev.scorebook.club.players.Player
@param Player.Tag player
@param String query = ""
<a href="/players/${player.id().toString()}${query}">${player.name()}</a>