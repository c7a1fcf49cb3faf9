phrases! {
    TheApprentice: "The Apprentice", "L’Apprenti";
    TheSentinel: "The Sentinel", "La Sentinelle";
    TheOracle: "The Oracle", "L’Oracle";
    TheHare: "The Hare", "Le Lièvre";
    TheTortoise: "The Tortoise", "La Tortue";
    TheChameleon: "The Chameleon", "Le Caméléon";
    TheRam: "The Ram", "Le Bélier";
    TheMagpie: "The Magpie", "La Pie";
    TheCrab: "The Crab", "Le Crabe";
    TheShark: "The Shark", "Le Requin";
    Hare: "Hare", "Lièvre";
    Tortoise: "Tortoise", "Tortue";
    Chameleon: "Chameleon", "Caméléon";
    Ram: "Ram", "Bélier";
    Magpie: "Magpie", "Pie";
    Crab: "Crab", "Crabe";
    Shark: "Shark", "Requin";

    ApprenticeAtPig: "Holds on a whim.", "Il garde quand ça lui chante.";
    ApprenticeInArena: "Grabs a weapon and charges, without thinking.", "Il s’arme et fonce, sans réfléchir.";
    SentinelAtPig: "Holds at 20, unless you are about to win.", "Elle garde à 20, sauf si vous allez gagner.";
    SentinelInArena: "Arms itself, then hunts.", "Elle s’arme, puis vous traque.";
    OraclePlays: "Never makes a mistake.", "Il ne se trompe jamais.";
    HarePlays: "Never holds: it wants to win in one turn.", "Il ne garde jamais : il veut gagner en un tour.";
    TortoisePlays: "Holds as soon as it has 10 points.", "Elle garde dès qu’elle a 10 points.";
    ChameleonPlays: "Bold when behind, careful when ahead.", "Il ose quand il perd, se méfie quand il mène.";
    RamPlays: "Runs at you, and picks up no weapon.", "Il fonce sur vous, sans ramasser d’arme.";
    MagpiePlays: "Takes any weapon, even a worse one.", "Elle prend toutes les armes, même les moins bonnes.";
    CrabPlays: "Wants the hammer, even against a dagger.", "Il veut le marteau, même face à la dague.";
    SharkPlays: "Hunts well, but bites whenever it can.", "Il chasse bien, mais mord dès qu’il le peut.";

    PropellerCap: "Propeller cap", "Casquette à hélice";
    GuardsHelmet: "Guard’s helmet", "Casque de garde";
    WizardHat: "Wizard’s hat", "Chapeau de magicien";
    RacingCap: "Racing cap", "Casquette de course";
    StrawHat: "Straw hat", "Chapeau de paille";
    Beret: "Painter’s beret", "Béret de peintre";
    FeatherCap: "Feathered cap", "Chapeau à plume";
    TopHat: "Top hat", "Haut-de-forme";
    SailorCap: "Sailor’s cap", "Bonnet de marin";
    PirateHat: "Pirate’s hat", "Chapeau de pirate";
    Hats: "Hats", "Chapeaux";
    NoHat: "No hat", "Sans chapeau";
    HatToWin: "{0}: beat {1} to win it", "{0} : à gagner contre {1}";
    HatWon: "Hat won!", "Chapeau gagné !";
    WearIt: "Wear it", "Le mettre";

    RivalPlaysOnlyPig: "{0} plays only Pig", "{0} ne joue qu’au Cochon";
    RivalPlaysOnlyArena: "{0} plays only in the arena", "{0} ne joue que dans l’arène";
}
