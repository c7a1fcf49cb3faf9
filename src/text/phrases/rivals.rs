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

    ApprenticeAtPig: "Holds on a whim, and never looks at the score.", "Il garde quand ça lui chante, sans regarder le score.";
    ApprenticeInArena: "Grabs a weapon and charges, when it isn’t daydreaming.", "Il attrape une arme et fonce, quand il ne rêvasse pas.";
    SentinelAtPig: "Holds at 20, unless you are about to win.", "Elle garde à 20, sauf si vous allez gagner.";
    SentinelInArena: "Arms itself, then hunts. A deep trap will catch it.", "Elle s’arme, puis vous traque. Un piège bien préparé la surprend.";
    OraclePlays: "Never makes a mistake.", "Il ne se trompe jamais.";
    HarePlays: "Never stops: it wants to win in a single turn.", "Il ne s’arrête jamais : il veut gagner en un seul tour.";
    TortoisePlays: "Holds as soon as it has 10 points.", "Elle garde dès qu’elle a 10 points.";
    ChameleonPlays: "Bold when behind, careful when ahead.", "Il ose quand il est derrière, et se méfie quand il mène.";
    RamPlays: "Runs straight at you, and scorns every weapon.", "Il fonce droit sur vous, et dédaigne toutes les armes.";
    MagpiePlays: "Takes whatever shines, even a worse weapon.", "Elle prend tout ce qui brille, même une arme moins bonne.";
    CrabPlays: "Wants the hammer, and forgets that a dagger beats it.", "Il veut le marteau, et oublie que la dague est plus forte.";
    SharkPlays: "Hunts very well, but attacks as soon as it can reach you.", "Il chasse très bien, mais attaque dès qu’il peut vous atteindre.";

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
    HatWon: "You have won a hat: {0}", "Vous avez gagné un chapeau : {0}";
    WearYourNewHat: "Wear my new hat", "Mettre mon nouveau chapeau";

    RivalPlaysOnlyPig: "{0} plays only Pig", "{0} ne joue qu’au Cochon";
    RivalPlaysOnlyArena: "{0} plays only in the arena", "{0} ne joue que dans l’arène";
}
