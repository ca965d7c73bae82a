"""Small scenery, no wider than 3 m. `models.py` says how a line reads."""

PROPS = {
    "tree": "tree 0 0 0  2.6 4.6 2.6 foliage",
    "pine": """
        disc 0 0 0  .6 1.2 .6 #7d5537
        cone 0 1 0  3 2.6 3 foliage
        cone 0 2.5 0  2.2 2.4 2.2 foliage""",
    "snowy pine": """
        disc 0 0 0  .6 1 .6 #7d5537
        cone 0 .8 0  3 3 3 foliage
        cone 0 2.6 0  1.8 2 1.8 #ffffff""",
    "palm": """
        disc .15 -.1 0  .45 4 .45 #a9744a  0 0 -5
        block -.7 3.6 0  2.2 .15 .8 foliage  0 0 20
        block 1.3 3.6 0  2.2 .15 .8 foliage  0 0 -20
        block .3 3.6 1  .8 .15 2.2 foliage  20 0 0
        block .3 3.6 -1  .8 .15 2.2 foliage  -20 0 0""",
    "dead tree": """
        cone 0 0 0  .9 4.4 .9 #5e4652
        cone .6 1.7 0  .4 1.9 .4 #5e4652  0 0 -45
        cone -.5 2.3 0  .3 1.5 .3 #5e4652  0 0 45""",
    "orb tree": """
        disc 0 0 0  .4 2.4 .4 #fff3e6
        ball 0 2 0  2.6 2.3 2.6 foliage""",
    "flowers": "flowers 0 0 0  2.6 .5 2.6 accent",
    "bush": """
        ball 0 -.3 0  1.8 1.5 1.8 foliage
        ball .9 -.2 .3  1.1 1 1.1 foliage""",
    "boulder": """
        rock 0 -.1 0  2 1.4 1.8 stone
        rock 1 -.1 .6  .9 .6 .9 stone""",
    "fence": """
        block -1.1 0 0  .25 1.1 .25 #fff6e6
        block 1.1 0 0  .25 1.1 .25 #fff6e6
        block 0 .6 0  2.6 .22 .12 #fff6e6""",
    "stump": """
        disc 0 0 0  1.3 .7 1.3 #7d5537
        disc 0 .7 0  1.1 .1 1.1 #e6c58f""",
    "mushroom": """
        disc 0 0 0  .6 1.3 .6 #fff3dc
        rock 0 1.2 0  2.1 .9 2.1 accent""",
    "embers": """
        rock 0 -.1 0  1.8 .7 1.8 stone
        neon 0 .2 0  .45 1.7 .45 glow  8 45 10
        neon .5 .2 .2  .3 1 .3 glow  0 20 -30""",
    "spires": """
        cone 0 0 0  1.3 3.2 1.3 stone
        cone .8 0 .3  .9 1.8 .9 accent
        cone -.6 0 .5  .7 1.2 .7 stone""",
    "brazier": """
        disc 0 0 0  .5 1.3 .5 stone
        disc 0 1.3 0  1.2 .3 1.2 soil
        neon 0 1.6 0  .55 .55 .55 glow  35 0 45""",
    "snowman": """
        ball 0 -.1 0  1.5 1.4 1.5 #ffffff
        ball 0 1.1 0  1 1 1 #ffffff
        cone 0 1.3 .65  .2 .6 .2 #ff8a2a  90 0 0
        disc 0 2 0  .7 .5 .7 #39406b""",
    "cactus": """
        disc 0 0 0  .7 3 .7 foliage
        block 0 1.2 0  1.9 .4 .4 foliage
        disc .85 1.2 0  .45 1.2 .45 foliage
        disc -.85 1.2 0  .45 .8 .45 foliage""",
    "obelisk": """
        block 0 0 0  1.4 .4 1.4 stone
        block 0 .4 0  .8 3 .8 path
        cone 0 3.4 0  1 .8 1 accent""",
    "antenna": """
        cone 0 0 0  1.2 2.6 1.2 stone
        disc 0 2.2 0  1.8 .15 1.8 #f4f7fb  35 0 0
        neon 0 2.5 .3  .25 .25 .25 accent""",
    "dome": """
        disc 0 0 0  2.6 .5 2.6 #f4f7fb
        ball 0 -.4 0  2.2 2 2.2 accent""",
    "lollipop": """
        disc 0 0 0  .2 2.6 .2 #ffffff
        disc 0 3 0  2 .35 2 accent  90 0 0
        disc 0 2.95 0  1.2 .45 1.2 #ffffff  90 0 0
        disc 0 2.9 0  .6 .55 .6 accent  90 0 0""",
    "cupcake": """
        disc 0 0 0  1.5 .8 1.5 accent
        ball 0 .4 0  1.8 1.2 1.8 #fff6ea
        ball 0 1.5 0  .5 .5 .5 #ff3d5e""",
    "gumdrops": """
        ball 0 -.5 0  1.3 1.7 1.3 accent
        ball .9 -.4 .5  .9 1.2 .9 second""",
    "lamp": """
        block 0 0 0  .2 3 .2 soil
        neon 0 3 0  .55 .55 .55 glow""",
    "sign": """
        block 0 0 0  .25 2 .25 soil
        block 0 2 0  2.4 1.4 .2 soil
        neon 0 2.2 0  2 1 .3 accent""",
    "crates": """
        block 0 0 0  1.2 1.2 1.2 #c08a52
        block 1 0 .5  .8 .8 .8 accent  0 25 0""",
    "parasol": """
        disc 0 0 0  .15 2.4 .15 #ffffff
        cone 0 2.2 0  2.8 .8 2.8 accent
        block .5 0 .4  .9 .1 1.8 second""",
    "banner": """
        block 0 0 0  .18 4 .18 #7d5537
        block .65 2.3 0  1.1 1.6 .1 accent
        ball 0 3.9 0  .4 .4 .4 #f2bf3a""",
    "column": """
        block 0 0 0  1.3 .3 1.3 stone
        disc 0 .3 0  .8 2.8 .8 stone
        block 0 3.1 0  1.3 .3 1.3 path""",
    "balloons": """
        block 0 0 0  .1 2.6 .1 #ffffff
        ball .3 2.4 0  1.1 1.3 1.1 accent
        ball -.5 2.1 .2  .9 1.1 .9 second""",
    "tomb": """
        block 0 0 .5  1.1 .15 1.8 soil
        block 0 0 -.4  .3 1.7 .25 stone
        block 0 1 -.4  1 .3 .24 stone""",
    "pumpkin": """
        ball 0 -.1 0  1.5 1.2 1.5 #ff8a2a
        disc 0 1 0  .2 .35 .2 #4f9e3c
        neon -.27 .55 .62  .2 .2 .2 glow
        neon .27 .55 .62  .2 .2 .2 glow""",
    "ghost": """
        cone 0 .6 0  1.4 1.9 1.4 #f4f7fb
        ball 0 1.5 0  1.1 1.1 1.1 #f4f7fb
        block -.2 2 .48  .14 .22 .12 #2f3140
        block .2 2 .48  .14 .22 .12 #2f3140""",
}
