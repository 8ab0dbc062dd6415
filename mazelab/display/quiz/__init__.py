"""Questions on a run: its choices, the rule behind them, and the replies to a click."""
