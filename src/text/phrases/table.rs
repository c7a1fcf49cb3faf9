//! What a table says, and how to play.

phrases! {
    // Players
    PlayerNumber: "Player {0}", "Joueur {0}";
    Computer: "Computer", "L’ordinateur";
    ComputerAt: "Computer ({0})", "L’ordinateur ({0})";
    Easy: "Easy", "Facile";
    Normal: "Normal", "Normal";
    Perfect: "Perfect", "Parfait";
    Wins: "{0} {0|win|wins}", "{0} {0|victoire|victoires}";
    Global: "Score", "Score";
    Round: "Round", "Ce tour";
    OutOf: "of {0}", "sur {0}";
    Health: "Health", "Vie";
    HealthOf: "Health: {0}", "Vie : {0}";
    Damage: "Damage", "Dégâts";
    Chance: "Chance of winning", "Chances de gagner";
    GuardUp: "Guard up", "En garde";
    RiposteReady: "Riposte ready", "Riposte prête";

    // Weapons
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
    Upset: "{0} deals {1} against {2}", "{0} inflige {1} contre {2}";

    // Buttons
    Roll: "Roll", "Lancer";
    Hold: "Hold", "Garder";
    Attack: "Attack", "Attaquer";
    Riposte: "Riposte", "Riposter";
    Defend: "Defend", "Parer";
    Undo: "Undo", "Annuler le coup";
    Resign: "Resign", "Abandonner";
    CallDraw: "Call a draw", "Partie nulle";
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
    PickCell: "{0}, move to a marked cell.", "{0}, allez sur une case marquée.";
    AttackOrDefend: "{0}, attack or defend.", "{0}, attaquez ou parez.";
    AttackNow: "{0}, attack.", "{0}, attaquez.";
    StrikeRiposte: "{0}, strike your riposte!", "{0}, ripostez !";
    Winner: "{0} wins!", "{0} gagne !";
    FightingItOut: "Blow for blow! Tap to stop.", "Coup pour coup ! Touchez pour arrêter.";
    ByResignation: "{0} resigned.", "{0} a abandonné.";
    ByStranding: "{0} is stranded by the tide.", "La marée a pris {0} au piège.";
    DrawWithPerfect: "A draw against Perfect: from a fair start, nobody can do better!",
        "Une nulle contre Parfait : à départ égal, on ne peut pas faire mieux !";
    HopeForDraw: "Perfect never errs: here a draw is the best result, and a feat.",
        "Parfait ne se trompe jamais : ici, la nulle est le meilleur résultat, et un exploit.";
    HopeForChance: "Perfect never errs, but the die may: with best play you win {0} {0|game|games} in 100.",
        "Parfait ne se trompe jamais, mais le dé décide : en jouant au mieux, vous gagnez {0} {0|partie|parties} sur 100.";
    DrawRefused: "The computer declines: it has a forced win.", "L’ordinateur refuse : il tient une victoire forcée.";
    Draw: "It’s a draw", "Partie nulle";
    SeriesScore: "Series · {0}: {1} · {3}: {2}", "Série · {0} :\u{a0}{1} · {3} :\u{a0}{2}";
    FirstTo: "First to bank {0} wins. A 1 loses the round.", "Objectif : {0}. Un 1 efface les points du tour.";
    MoveHint: "Cross a weapon to take it. Stop next to the rival to fight.",
        "Passez sur une arme pour la prendre, rejoignez l’adversaire pour combattre.";
    ContactHint: "Stop next to the rival to fight.", "Rejoignez l’adversaire pour combattre.";
    DefendHint: "Defend halves the next blow taken.", "Parer divise par deux le prochain coup reçu.";
    DuelDefendHint: "Defend halves the next blow and readies a riposte.",
        "Parer amortit le prochain coup et prépare une riposte.";
    GuardHint: "You can’t defend: your guard is already up.", "Impossible de parer : vous êtes déjà en garde.";
    GuardedHint: "{0} is on guard: your attack will deal only {1}.",
        "{0} est en garde : votre attaque n’infligera que {1} dégâts.";
    OnGuard: "{0} is on guard: the next blow will deal only {1}.", "{0} est en garde : le prochain coup n’infligera que {1} dégâts.";
    AlreadyOnGuard: "{0} is already on guard, and must attack.", "{0} est déjà en garde et doit attaquer.";
    RiposteComing: "{0} has a riposte ready: it can’t miss or be blocked.", "{0} tient une riposte : elle touche toujours et ignore la garde.";
    RiposteHint: "You can’t defend twice. A riposte never misses.",
        "Pas deux parades de suite. Une riposte ne rate jamais.";
    DrawHint: "{0} moves and no fight. Play on, agree a draw, or try livelier rules.",
        "{0} coups sans combat. Continuez, faites nulle ou essayez des règles plus vives.";
    PreviewQuiet: "{0}: you’d hold {1}, no fight.", "{0} : vous auriez {1}, sans combat.";
    PreviewFight: "{0}: fight! You’d strike first with {1}.", "{0} : combat ! Vous frapperiez d’abord avec {1}.";
    PreviewBell: "{0}: the bell rings! You’d hold {1}, and {2} would strike first.",
        "{0} : la cloche sonne ! Vous auriez {1}, et {2} frapperait d’abord.";
    PreviewStranded: "{0}: you’d hold {1}, but the water could strand you!", "{0} : vous auriez {1}, mais la marée pourrait vous piéger !";
    PreviewStrands: "{0}: the water strands {1}, and you win.", "{0} : la marée prend {1} au piège, et vous gagnez.";
    PreviewUpset: "{0} Beware: {1}.", "{0} Attention : {1}.";
    WaterInTheWay: "That’s water. A move must end on dry floor.", "C’est de l’eau. Un coup doit finir au sec.";
    WetFeetHint: "You’re in the water: this move must end on dry floor.", "Vous avez les pieds dans l’eau : ce coup doit finir au sec.";
    WetFeet: "{0} is in the water, and must move to dry floor.", "{0} a les pieds dans l’eau et doit aller au sec.";
    BareFloodHint: "The striped ring is about to flood.", "L’anneau rayé va être inondé.";
    FloodHint: "The striped ring is about to flood. Its weapons will sink.", "L’anneau rayé va être inondé. Ses armes vont couler.";
    UpsetHint: "Remember: {0}.", "À retenir : {0}.";
    FloodIn: "The water rises in {0} {0|move|moves}.", "L’eau monte dans {0} {0|coup|coups}.";
    TapAgain: "Tap again to confirm.", "Touchez à nouveau pour confirmer.";
    TooFar: "Too far: that’s {0} cells, and a move goes 3 at most.", "Trop loin : c’est à {0} cases, et un coup en fait 3 au plus.";
    NotInLine: "Not in line: go straight up, down, left or right.", "Pas en ligne : allez tout droit, en haut, en bas, à gauche ou à droite.";
    OwnCell: "You’re already there. Pick a marked cell.", "Vous y êtes déjà. Choisissez une case marquée.";
    RivalsCell: "{0} is there. A fight starts from the next cell.", "{0} occupe cette case. Le combat s’engage depuis une case voisine.";
    RockInTheWay: "That’s a rock. Pick a marked cell.", "C’est un rocher. Choisissez une case marquée.";
    BehindRock: "The rock on {0} is in the way.", "Le rocher en {0} barre le chemin.";
    PastRival: "You can’t go past {0}.", "{0} vous barre le chemin.";
    StopsByRival: "You can’t go past {1}: a move stops as soon as it is next to {0}.",
        "Impossible de dépasser {1} : dès que {0} est à côté, le coup s’arrête.";
    BellIn: "Bell in {0} {0|move|moves}. {1} would act first.", "Cloche dans {0} {0|coup|coups}. {1} commencerait.";
    FaceDeals: "A {0} deals {1}", "Un {0} inflige {1}";

    // The board
    Map: "Map", "Carte";
    Rock: "rock", "rocher";
    Reachable: "reachable", "accessible";
    StartsFight: "starts the fight", "engage le combat";
    Threatened: "open to attack", "exposée à une attaque";
    Water: "under water", "sous l’eau";
    FloodsSoon: "about to flood", "bientôt inondée";
    RisksStranding: "risk of being stranded", "risque de piège";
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
    Log: "Game history", "Historique de la partie";
    NothingYet: "Every step will be noted here.", "Chaque coup sera noté ici.";
    Earlier: "Show earlier steps", "Voir les coups précédents";
    Rolled: "{0} rolls a {1}: {2} this round.", "{0} fait un {1} (total du tour : {2}).";
    Busted: "{0} rolls a 1 and loses {1} points.", "{0} fait un 1 et perd {1} points.";
    BustedAtOnce: "{0} rolls a 1 straight away.", "{0} fait un 1 dès le premier lancer.";
    Held: "{0} banks {1} points: {2} in all.", "{0} garde {1} points (score : {2}).";
    Moved: "{0} moves to {1}.", "{0} va en {1}.";
    MovedAndTook: "{0} moves to {1} and takes {2}.", "{0} va en {1} et prend {2}.";
    AndFight: "{0} The fight begins!", "{0} Le combat commence !";
    AndBell: "{0} The bell rings: fight!", "{0} La cloche sonne : au combat !";
    AndFlood: "{0} The water rises.", "{0} L’eau monte.";
    AndStranded: "{0} {1} is stranded!", "{0} La marée prend {1} au piège !";
    Struck: "{0} deals {1}", "{0} inflige {1} dégâts";
    RolledHit: "{0} rolls a {2} and deals {1}", "{0} fait un {2} et inflige {1} dégâts";
    RolledDouble: "{0} rolls a {2}: double! {1} damage", "{0} fait un {2} : coup double ! {1} dégâts";
    Riposted: "{0} ripostes with a {2} and deals {1}", "{0} riposte avec un {2} et inflige {1} dégâts";
    RipostedDouble: "{0} ripostes with a {2}: double! {1} damage", "{0} riposte avec un {2} : coup double ! {1} dégâts";
    Leaving: "{0}. {1} is down to {2}.", "{0}. {1} passe à {2} PV.";
    LeavingHalved: "{0} through the guard. {1} is down to {2}.", "{0} malgré la garde. {1} passe à {2} PV.";
    Missed: "{0} rolls a 1 and misses.", "{0} fait un 1 et rate son coup.";
    Guarded: "{0} raises a guard.", "{0} se met en garde.";
    ReadiedRiposte: "{0} raises a guard and readies a riposte.", "{0} se met en garde et prépare une riposte.";
    Resigned: "{0} resigns.", "{0} abandonne.";
    DrawCalled: "The players call it a draw.", "La partie est déclarée nulle.";
    Undone: "Move taken back.", "Coup annulé.";

    // How to play
    HowToPlay: "How to play", "Comment jouer";
    GotIt: "Got it", "Compris";
    HelpRoll: "Roll as often as you dare: 2 to 6 add up.", "Lancez tant que vous l’osez : de 2 à 6, les points s’ajoutent.";
    HelpBust: "A 1 loses the round, and the die.", "Un 1 fait perdre le tour, et la main.";
    HelpHold: "Hold to bank the round and pass the die.", "Gardez pour mettre le tour à l’abri et passer le dé.";
    HelpTarget: "The first to bank {0} points wins.", "Le premier à mettre {0} points à l’abri gagne.";
    HelpMove: "Move 1 to 3 cells in a line. Rocks block.", "Avancez de 1 à 3 cases en ligne. Les rochers bloquent.";
    HelpWeapons: "Cross a weapon to swap it for yours, better or worse.", "Passez sur une arme pour l’échanger, meilleure ou non.";
    HelpContact: "Step next to your rival to fight. You act first.", "Rejoignez l’adversaire pour combattre. Vous commencez.";
    HelpFight: "Attack, or defend to halve the next blow. At 0 health you lose.", "Attaquez, ou parez pour diviser par deux le prochain coup. À 0 PV, c’est perdu.";
    HelpDuelAttack: "Attacks roll the die: 1 misses, 6 doubles. At 0 health you lose.", "On attaque au dé : 1 rate, 6 double. À 0 PV, c’est perdu.";
    HelpRiposte: "Defend halves a blow. Your riposte then can’t miss or be blocked, and doubles on 4 to 6.",
        "Parer amortit un coup. Votre riposte touche toujours, ignore la garde et double de 4 à 6.";
    HelpBell: "After {0} moves in all, the bell starts the fight. Whoever deals less acts first.",
        "Après {0} coups en tout, la cloche lance le combat. Qui inflige le moins commence.";
    HelpTide: "A ring floods after 8, 12 and 16 moves in all, and its weapons sink. With no dry cell to go to, you lose.",
        "L’eau prend un anneau et ses armes après 8, 12 et 16 coups en tout. Sans case sèche où aller, c’est perdu.";
    HelpUpset: "The dagger slips under the hammer, and deals it 30.", "La dague se glisse sous le marteau et lui inflige 30.";
}
