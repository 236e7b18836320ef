import gamehost.games  # noqa: F401 (registers them, also for the scripts that run on their own)
