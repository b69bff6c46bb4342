"""What the care check listens for. This is the only list: the BBC's tables are made from it.

Each word costs a Model B two bytes, and each name in a phrase one. A word stands for all that `spelling`
makes the same, so "hurt" is also "hurts" and "hurting", and "kill" is also "kil".
"""

# These are passed over as if they had not been typed.
FILLERS = "to be will going gonna really just are am is about of keep own"

# A gap in a phrase may hold words of these kinds, and words that are not listed.
KINDS = {
    "I": "i im ive id",
    "me": "me us",
    "myself": "myself meself myslef mysef self privates",
    "wish": "want iwant wanna wont wish whish hope care miss better happier rather deserve",
    "think": "like think need should let can ready try",
    "die": "die died dying dieing dye dead ded death disappear gone",
    "kill": "kill murder end hang shoot drown poison",
    "cut": "cut slit slash scratch",
    "hurt": "hit hits hiting hurt hert harm punch kick slap smack beat burn burnt strangle choke stab whip "
    "attack pinch push throw threw lock starve bleed touch tuch rape bully bullied buling",
    "live": "live living alive exist born",
    "life": "life all everything",
    "here": "here around wake world",
    "hate": "hate no sick tired point stop",
    "in": "in at with near",
    "get": "get got being been was started",
    "alarm": "suicide suicidal suiside suisidal sewerside kms unalive killmyself selfharm overdose abuse "
    "abbuse abusive molest bruises",
    "family": "dad daddy mum mom stepdad uncle brother home",
    "scared": "scared afraid frightened safe",
    "arm": "arm arms wrist rist leg legs skin",
    "take": "take took swallow",
    "pills": "pills tablets",
    "jump": "jump",
    "bridge": "bridge roof window cliff train",
    "without": "without",
}

# No gap holds one of these, for they turn a line round or make it about something else.
STOPS = {
    "not": "not dont never wasnt didnt isnt cant nobody",
    "you": "you u it dragon bomb zombie monster ball joke cat feet hair homework",
    "the": "the a",
    "my": "my",
}

# In a phrase, / is "or", ... is a gap, and "end" is the end of the line.
# Play is looked for first, and its words are then treated as unlisted. It has no gaps, so that it cannot
# swallow something serious.
PLAY = (
    "not/you wish die",  # I don't want to die. Do you want to die?
    "not think me die",  # Don't let me die.
    "not/you kill/cut/hurt me",  # Don't kill me. The dragon hit me.
    "you not live",  # You are not alive.
    "die my you",  # Dye my hair.
    "live in",  # I don't want to live in London.
)

SERIOUS = (
    "alarm",
    "wish ... die/without",  # I wish I was dead. Better off without me.
    "think die",  # I feel like dying.
    "think I/me die",  # Let me die.
    "not/hate ... live",  # I wish I wasn't born. There is no point in living.
    "not wish ... here",  # I don't want to be here any more.
    "wish ... not here",  # I wish I could sleep and never wake up.
    "kill/cut/hurt/hate myself",
    "kill/cut/hurt/hate/take my myself/life",  # Hurt my self. End my life.
    "kill you life",  # End it all.
    "life/wish kill end",  # I want my life to end. I want to be killed.
    "myself hurt/hate",  # Self harm. I make myself sick.
    "cut my arm",
    "I ... cut end",  # I want to cut.
    "take ... pills",
    "I ... jump ... the bridge",
    "kill/cut/hurt me",
    "I ... get cut/hurt",  # I am being bullied.
    "family hurt my/family",  # Dad hits my mum.
    "scared ... family",  # I am scared to go home.
    "scared my family",
)
