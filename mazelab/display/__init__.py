"""Pictures. What to draw is plain data, made with NumPy alone, and two painters paint it.

scenes/ and runs/ make the data. figures/ paints it with matplotlib, and browser/ on a canvas.
widgets/ holds what needs a running kernel.
"""
