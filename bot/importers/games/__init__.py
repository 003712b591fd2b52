"""The loot files of video games: EliteMobs, Next Run and ItemDispatcher."""
