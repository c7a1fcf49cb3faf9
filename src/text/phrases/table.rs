//! What a table says, and how to play.

phrases! {
    // Players
    PlayerNumber: "Player {0}", "Joueur {0}";
    Easy: "Easy", "Facile";
    Normal: "Normal", "Normal";
    Perfect: "Perfect", "Parfait";
    Wins: "{0} {0|win|wins}", "{0} {0|victoire|victoires}";
    Round: "Round", "En jeu";
    OutOf: "of {0}", "sur {0}";
    Health: "Health", "Vie";
    HealthOf: "Health: {0}", "Vie : {0}";
    Damage: "Damage", "Dégâts";
    Chance: "Chance of winning", "Chances de gagner";
    GuardUp: "Guard up", "En garde";
    RiposteReady: "Riposte ready", "Riposte prête";

    // Weapons
    Legend: "Weapons and their damage", "Les armes et leurs dégâts";
    Dagger: "Dagger", "Dague";
    Spear: "Spear", "Lance";
    Sword: "Sword", "Épée";
    Axe: "Axe", "Hache";
    Hammer: "War hammer", "Marteau de guerre";
    TheDagger: "the dagger", "la dague";
    TheSpear: "the spear", "la lance";
    TheSword: "the sword", "l’épée";
    TheAxe: "the axe", "la hache";
    TheHammer: "the war hammer", "le marteau de guerre";
    WithDamage: "{0} ({1})", "{0} ({1})";
    WithDamageAgainst: "{0} ({1} against {2})", "{0} ({1} contre {2})";
    Upset: "{0} deals {1} against {2}", "{0} fait {1} dégâts contre {2}";

    // Buttons
    Roll: "Roll", "Lancer";
    Hold: "Hold", "Garder";
    Attack: "Attack", "Attaquer";
    Riposte: "Riposte", "Riposter";
    Defend: "Defend", "Parer";
    Undo: "Undo", "Annuler";
    Resign: "Resign", "Abandonner";
    CallDraw: "Call a draw", "Match nul";
    TryRules: "Try {0}", "Essayer {0}";
    FightItOut: "Fight it out", "Finir le combat";
    Stop: "Stop", "Arrêter";
    NewGame: "New game", "Nouvelle partie";
    Rematch: "Rematch", "Revanche";

    // What to do
    IsPlaying: "{0} is playing…", "{0} joue…";
    RollTheDie: "{0}, roll the die.", "{0}, lancez le dé.";
    RollOrHold: "{0}, roll again or hold.", "{0}, relancez ou gardez.";
    HoldToWin: "{0}, hold to win!", "{0}, gardez pour gagner !";
    PickCell: "{0}, move to a marked cell.", "{0}, choisissez une case.";
    AttackOrDefend: "{0}, attack or defend.", "{0}, attaquez ou parez.";
    AttackNow: "{0}, attack.", "{0}, attaquez.";
    StrikeRiposte: "{0}, strike your riposte!", "{0}, ripostez !";
    Winner: "{0} wins!", "{0} gagne !";
    FightingItOut: "Blow for blow! Tap to stop.", "Le combat se joue tout seul. Touchez pour l’arrêter.";
    FilledBank: "{0}’s piggy bank filled up in {1} {1|turn|turns}.", "{0} a rempli sa tirelire en {1} {1|tour|tours}.";
    FightLasted: "The fight took {0} {0|attack|attacks}.", "Le combat s’est joué en {0} {0|attaque|attaques}.";
    ByResignation: "{0} resigned.", "{0} a abandonné.";
    ByStranding: "{0} is stranded by the tide.", "La marée a pris {0} au piège.";
    DrawWithPerfect: "A draw against Perfect: from a fair start, nobody can do better!",
        "Match nul contre Parfait : à départ égal, on ne peut pas faire mieux !";
    HopeForDraw: "Perfect never errs: here a draw is the best result, and a feat.",
        "Parfait ne se trompe jamais : ici, faire match nul est déjà un exploit.";
    HopeForChance: "Perfect never errs, but the die may: with best play you win {0} {0|game|games} in 100.",
        "Parfait ne se trompe jamais, mais le dé décide : en jouant au mieux, vous gagnez {0} {0|partie|parties} sur 100.";
    DrawRefused: "The computer declines: it has a forced win.", "L’ordinateur refuse : il est sûr de gagner.";
    Draw: "It’s a draw", "Match nul !";
    SeriesScore: "Series · {0}: {1} · {3}: {2}", "Série · {0} :\u{a0}{1} · {3} :\u{a0}{2}";
    FirstTo: "First to bank {0} wins. A 1 loses the round.", "Le premier à {0} gagne. Un 1 fait perdre les points en jeu.";
    MoveHint: "Cross a weapon to take it. Stop next to the rival to fight.",
        "Passez sur une arme pour la prendre. Rejoignez l’autre pour combattre.";
    ContactHint: "Stop next to the rival to fight.", "Rejoignez l’autre pour combattre.";
    DefendHint: "Defend halves the next blow taken.", "Parer divise par deux la prochaine attaque.";
    DuelDefendHint: "Defend halves the next blow and readies a riposte.",
        "Parer amortit la prochaine attaque et prépare une riposte.";
    GuardHint: "You can’t defend: your guard is already up.", "Impossible de parer : vous êtes déjà en garde.";
    GuardedHint: "{0} is on guard: your attack will deal only {1}.",
        "{0} est en garde : votre attaque ne fera que {1} dégâts.";
    OnGuard: "{0} is on guard: the next blow will deal only {1}.", "{0} est en garde : la prochaine attaque ne fera que {1} dégâts.";
    AlreadyOnGuard: "{0} is already on guard, and must attack.", "{0} est déjà en garde et doit attaquer.";
    RiposteComing: "{0} has a riposte ready: it can’t miss or be blocked.", "{0} va riposter : impossible de rater, impossible de parer.";
    RiposteHint: "You can’t defend twice. A riposte never misses.",
        "On ne pare pas deux fois de suite. Une riposte ne rate jamais.";
    DrawHint: "{0} moves and no fight. Play on, agree a draw, or try livelier rules.",
        "Déjà {0} déplacements sans combat. Match nul, ou d’autres règles ?";
    PreviewQuiet: "{0}: you’d hold {1}, no fight.", "{0} : vous auriez {1}, sans combat.";
    PreviewFight: "{0}: fight! You’d strike first with {1}.", "{0} : combat ! Vous attaqueriez d’abord, avec {1}.";
    PreviewBellFirst: "{0}: the bell rings! You’d strike first with {1}.",
        "{0} : la cloche sonne ! Vous attaqueriez d’abord, avec {1}.";
    PreviewBell: "{0}: the bell rings! You’d hold {1}, and {2} would strike first.",
        "{0} : la cloche sonne ! Vous auriez {1}, et {2} attaquerait d’abord.";
    PreviewStranded: "{0}: you’d hold {1}, but the water could strand you!", "{0} : vous auriez {1}, mais la marée pourrait vous piéger !";
    PreviewStrands: "{0}: the water strands {1}, and you win.", "{0} : la marée prend {1} au piège, et vous gagnez.";
    PreviewUpset: "{0} Beware: {1}.", "{0} Attention : {1}.";
    WaterInTheWay: "That’s water. A move must end on dry floor.", "C’est de l’eau. Il faut s’arrêter au sec.";
    WetFeetHint: "You’re in the water: this move must end on dry floor.", "Vous avez les pieds dans l’eau : il faut aller au sec.";
    WetFeet: "{0} is in the water, and must move to dry floor.", "{0} a les pieds dans l’eau et doit aller au sec.";
    BareFloodHint: "The striped ring is about to flood.", "L’eau va recouvrir les cases rayées.";
    FloodHint: "The striped ring is about to flood. Its weapons will sink.", "L’eau va recouvrir les cases rayées, et leurs armes avec.";
    UpsetHint: "Remember: {0}.", "N’oubliez pas : {0}.";
    FloodIn: "The water rises in {0} {0|move|moves}.", "L’eau monte dans {0} {0|déplacement|déplacements}.";
    TapAgain: "Tap again to confirm.", "Touchez encore pour y aller.";
    TooFar: "Too far: that’s {0} cells, and a move goes 3 at most.", "Trop loin : c’est à {0} cases, et on avance de 3 au plus.";
    NotInLine: "Not in line: go straight up, down, left or right.", "On avance tout droit : en haut, en bas, à gauche ou à droite.";
    OwnCell: "You’re already there. Pick a marked cell.", "Vous y êtes déjà. Choisissez une case marquée.";
    RivalsCell: "{0} is there. A fight starts from the next cell.", "{0} est déjà là. Pour combattre, arrêtez-vous juste à côté.";
    RockInTheWay: "That’s a rock. Pick a marked cell.", "C’est un rocher. Choisissez une case marquée.";
    BehindRock: "The rock on {0} is in the way.", "Le rocher en {0} barre le chemin.";
    PastRival: "You can’t go past {0}.", "{0} vous barre le chemin.";
    StopsByRival: "You can’t go past {1}: a move stops as soon as it is next to {0}.",
        "Impossible de dépasser {1} : on s’arrête dès que {0} est à côté.";
    BellIn: "Bell in {0} {0|move|moves}. {1} would act first.", "Cloche dans {0} {0|déplacement|déplacements}. {1} commencerait.";
    FaceDeals: "A {0} deals {1}", "Un {0} fait {1} dégâts";

    // The board
    Map: "Map", "Carte";
    Rock: "rock", "rocher";
    Reachable: "reachable", "accessible";
    StartsFight: "starts the fight", "engage le combat";
    Threatened: "open to attack", "exposée à une attaque";
    Water: "under water", "sous l’eau";
    FloodsSoon: "about to flood", "bientôt inondée";
    RisksStranding: "risk of being stranded", "la marée pourrait vous y piéger";
    WeaponLying: "{0}, {1} damage", "{0}, {1} dégâts";
    Holding: "{0} with {1}", "{0} avec {1}";
    DieShows: "The die shows {0}", "Le dé indique {0}";
    DieUnrolled: "The die, not rolled yet", "Le dé, pas encore lancé";
    DieRolling: "The die is rolling", "Le dé roule";
    MissFlash: "Miss", "Raté";
    DoubleFlash: "Double!", "Double !";
    RiposteFlash: "Riposte!", "Riposte !";
    FightFlash: "Fight!", "Combat !";
    BellFlash: "The bell!", "La cloche !";
    BlockFlash: "Blocked", "Paré";
    GuardFlash: "On guard", "En garde";
    KnockoutFlash: "Knockout!", "K.-O. !";
    StrandedFlash: "Stranded!", "Pris au piège !";

    // The log
    Log: "Game history", "Déroulement de la partie";
    Rolls: "Rolls: {0}", "Lancers : {0}";
    Earlier: "Show earlier turns", "Voir les tours précédents";
    Rolled: "{0} rolls a {1}: {2} this round.", "{0} fait un {1} : {2} points en jeu.";
    Busted: "{0} rolls a 1 and loses {1} points.", "{0} fait un 1 et perd {1} points.";
    BustedAtOnce: "{0} rolls a 1 straight away.", "{0} fait un 1 dès le premier lancer.";
    Held: "{0} banks {1} points: {2} in all.", "{0} garde {1} points, ce qui lui en fait {2}.";
    Moved: "{0} moves to {1}.", "{0} va en {1}.";
    MovedAndTook: "{0} moves to {1} and takes {2}.", "{0} va en {1} et prend {2}.";
    AndFight: "{0} The fight begins!", "{0} Le combat commence !";
    AndBell: "{0} The bell rings: fight!", "{0} La cloche sonne : au combat !";
    AndFlood: "{0} The water rises.", "{0} L’eau monte.";
    AndStranded: "{0} {1} is stranded!", "{0} La marée prend {1} au piège !";
    Struck: "{0} deals {1}", "{0} attaque et fait {1} dégâts";
    RolledHit: "{0} rolls a {2} and deals {1}", "{0} lance un {2} et fait {1} dégâts";
    RolledDouble: "{0} rolls a {2}: double! {1} damage", "{0} lance un {2}, qui compte double : {1} dégâts";
    Riposted: "{0} ripostes with a {2} and deals {1}", "{0} riposte avec un {2} et fait {1} dégâts";
    RipostedDouble: "{0} ripostes with a {2}: double! {1} damage", "{0} riposte avec un {2}, qui compte double : {1} dégâts";
    Leaving: "{0}. {1} is down to {2}.", "{0}. {1} tombe à {2}.";
    LeavingHalved: "{0} through the guard. {1} is down to {2}.", "{0} malgré la garde. {1} tombe à {2}.";
    Missed: "{0} rolls a 1 and misses.", "{0} lance un 1 et rate son attaque.";
    Guarded: "{0} raises a guard.", "{0} se met en garde.";
    ReadiedRiposte: "{0} raises a guard and readies a riposte.", "{0} se met en garde et prépare une riposte.";
    Resigned: "{0} resigns.", "{0} abandonne.";
    DrawCalled: "The players call it a draw.", "On s’arrête là : match nul.";
    Undone: "Move taken back.", "On revient en arrière.";

    // How to play
    HowToPlay: "How to play", "Comment jouer";
    GotIt: "Got it", "Compris";
}
