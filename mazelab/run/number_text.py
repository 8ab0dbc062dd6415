"""How a cost is written, so that pictures, recordings and hints agree."""


def number_text(number: float) -> str:
    """Every figure of a number as people type one. One such as √2 is rounded."""
    text = f"{number:.13g}"  # Any more figures are the noise of adding floats.
    if len(text) <= 12:
        return text
    return f"{float(number):.2f}" if 100 <= abs(number) < 1e12 else f"{number:.4g}"
