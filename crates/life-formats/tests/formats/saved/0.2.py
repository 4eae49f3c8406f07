[
    [False, False, False, False, False],
    [False, False, True, False, False],
    [False, False, False, True, False],
    [False, True, True, True, False],
]
