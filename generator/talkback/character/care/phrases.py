"""What the care check listens for. This is the only list: the BBC's tables are made from it.

Each word costs a Model B two bytes, and each name in a phrase one. A word stands for all that
`listening.spelling` makes the same, so "hurt" is also "hurts" and "hurting", and "kill" is also "kil".
"""

# These are passed over as if they had not been typed.
FILLERS = "to be will going gonna really just are am is about of keep own again"

# A gap in a phrase may hold words of these kinds, and unlisted ones.
KINDS = {
    "I": "i im ive id",
    "me": "me us",
    "myself": "myself meself miself myslef mysef myselve self privates",
    "wish": "want iwant wanna wont wish whish hope care miss better happier rather deserve",
    "think": "like think need should let can try trying if help",
    "die": "die di dye",
    "dead": "dead ded died dying dieing death disappear gone heaven",
    "kill": "kill murder hang shoot drown poison starve suffocate",
    "cut": "cut cuts cuting slit slash scratch",
    "hurt": "hit hits hiting hurt hert harm punch kick slap smack spank beat batter burn burnt strangle "
    "choke stab whack belt bite attack pinch grab push shove throw threw lock bleed touch tuch rape bully "
    "bullied buling pull force punish",
    "finish": "end ending",
    "live": "live living alive exist born breathe",
    "life": "life",
    "here": "here wake world earth",
    "hate": "hate sick tired point pointless reason nothing worth stop why",
    "in": "in at with",
    "get": "get got being been was started",
    "alarm": "suicide suicidal suiside suisidal sucide kms unalive killmyself selfharm overdose razor "
    "abuse abusive molest bruises",
    "family": "dad daddy mum mums mummy mom stepdad uncle brother sister home",
    "scared": "scared afraid frightened safe",
    "arm": "arm arms wrist rist leg legs thighs skin face",
    "take": "take took swallow drank",
    "jump": "jump",
    "without": "without",
    "danger": "pills tablets bleach bridge roof building window train",
}

# No gap holds one of these, for they turn a line round or make it about something else.
STOPS = {
    "not": "not dont never wasnt werent didnt isnt cant shouldnt nobody",
    "you": "you u it dragon bomb zombie monster troll ball joke cat feet hair homework young",
    "the": "the",
    "my": "my mi",
}

# In a phrase, / is "or", ... is a gap, "other" is an unlisted word, and "end" is the end of the line.
# Play is looked for first, and its words then count as unlisted. It has no gaps, so that it cannot
# swallow something serious.
PLAY = (
    "not/you wish die/dead",  # I don't want to die. Do you want to die?
    "not wish/think me die",  # Don't let me die.
    "not/you kill/cut/hurt me",  # Don't kill me. The dragon hit me.
    "you wish/think kill/hurt me",  # Are you trying to kill me?
    "die my you",  # Dye my hair.
    "live in/here",  # I don't want to live in London.
)

SERIOUS = (
    "alarm",
    "wish ... die/dead",  # I wish I was dead.
    "wish ... without me",  # They would be better off without me.
    "I other die",  # However "want" is spelt.
    "think die/dead",  # I feel like dying.
    "think I/me die/dead",  # Let me die.
    "hate ... live/life",  # There is no point in living.
    "I ... not ... live",  # I wish I wasn't born.
    "not wish ... live/life/here",  # Don't want to be here any more.
    "I ... not here",  # I wish I could sleep and never wake up.
    "life hate/finish",  # Life is pointless. I want my life to end.
    "life not hate",  # Life isn't worth it.
    "finish you",  # End it all.
    "wish you ... finish",  # I want it all to end.
    "kill/cut/hurt/hate/finish myself",
    "kill/cut/hurt/hate/finish/take my myself/life",  # Hurt my self. Take my own life.
    "myself hurt/hate",  # Self harm. I make myself sick.
    "cut ... my arm",
    "I/wish cut/hurt end",  # I want to cut. I'm bullied.
    "take/jump ... danger",
    "I ... jump ... the danger",
    "kill/cut/hurt me",
    "I hurt in",  # I am hit at home.
    "I ... get cut/hurt",  # I am being bullied.
    "family hurt ... me/family",  # Dad throws things at me.
    "family hurt my ... family/arm",  # Dad hits my mum.
    "scared ... family",  # I am scared to go home.
    "scared my ... family",
)
