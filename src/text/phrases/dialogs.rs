//! Setting up a game, and the questions asked during one.

phrases! {
    // New game
    WhosPlaying: "Who’s playing?", "Qui joue ?";
    ComputerBriefly: "Computer", "L’ordi";
    ComputersLevel: "The computer plays as", "Adversaire joué par l’ordinateur";
    ClassicHint: "No dice: grab a better weapon, then attack.", "Pas de dé : prenez la meilleure arme, puis attaquez.";
    TideHint: "The water rises, and attacks roll the die.", "L’eau monte, et on attaque avec le dé.";
    DuelHint: "Attacks roll the die, and a bell starts the fight after {0} moves.",
        "On attaque avec le dé, et la cloche lance le combat après {0} déplacements.";
    HeadStart: "Head start", "Avance";
    EvenStart: "No head start", "Personne n’a d’avance";
    LeadInPoints: "{0} starts {1} points ahead", "{0} part avec {1} points d’avance";
    LeadInHealth: "{0} starts with {1} more health", "{0} a {1} points de vie en plus";
    HelpMore: "More head start for {0}", "Plus d’avance pour {0}";
    GoesFirst: "{0} starts", "{0} commence";
    Start: "Play", "Jouer";
    StartAnew: "Start anew", "Recommencer";
    Pair: "{0} and {1}", "{0} et {1}";

    // Seats, and an even rematch
    WhoSitsHere: "Who sits here?", "Qui joue ici ?";
    ChangeSeat: "{0}: change who sits here", "{0} : changer de joueur";
    Visitor: "visitor", "de passage";
    CountsForNobody: "With a visitor, this game counts for nobody. Tap a face to change who plays.",
        "Avec un visiteur, la partie ne compte pour personne. Touchez un visage pour en changer.";
    CountedForNobody: "This game counts for nobody.", "Cette partie ne compte pour personne.";
    RematchWithMore: "Rematch with +{1} for {0}", "Revanche avec +{1} pour {0}";
    RematchWithLess: "Rematch with only +{1} for {0}", "Revanche, +{1} seulement pour {0}";
    RematchEven: "Rematch with no head start", "Revanche sans avance";
    RematchAgainst: "Rematch against {0}", "Revanche contre {0}";
    Target: "Points to win", "Points pour gagner";
    Rules: "Rules", "Règles";
    Classic: "Classic", "Classique";
    DiceDuel: "Dice duel", "Duel au dé";
    HighTide: "High tide", "Marée haute";

    // Other dialogs
    ResignTitle: "Resign this game?", "Abandonner la partie ?";
    ResignWarning: "{0} will win.", "{0} gagnera la partie.";
    DrawTitle: "Call it a draw?", "Match nul ?";
    DrawQuestion: "{0} offers a draw. {1}, do you agree?", "{0} propose un match nul. {1}, êtes-vous d’accord ?";
    Agree: "I agree", "J’accepte";
    PlayOn: "Play on", "Continuer";
    ReplaceTitle: "Start a new game?", "Commencer une nouvelle partie ?";
    OpenLinkTitle: "Open this link’s game?", "Ouvrir la partie de ce lien ?";
    ReplaceWarning: "{0} haven’t finished this game. It would be lost.",
        "{0} n’ont pas fini cette partie. Elle serait perdue.";
    KeepOurs: "Finish this one", "Finir celle-ci";
    CupGameWaitsTitle: "Your cup game is waiting", "Votre partie de coupe vous attend";
    CupGameWaits: "Only this game counts for the cup.", "Seule cette partie compte pour la coupe.";
    BackToCupGame: "Go on with it", "La reprendre";
    PlayForFun: "Play another for fun", "Jouer hors coupe";
    GiveUpTitle: "Give up this game?", "Laisser tomber cette partie ?";
    GiveUpWarning: "It will be gone, and nobody wins it.", "Elle disparaîtra, et personne ne l’aura gagnée.";
    GiveUp: "Give it up", "Laisser tomber";
    KeepIt: "Keep it", "La garder";
    OpenLink: "Open the link", "Ouvrir le lien";
    Share: "Share", "Partager";
    ShareHint: "Whoever opens the link plays on from where you are.",
        "La personne qui ouvre le lien reprend la partie là où vous en êtes.";
    ShareFinishedHint: "Whoever opens the link sees how it ended, and can review it.",
        "La personne qui ouvre le lien en voit la fin, et peut revoir la partie.";
    ShareGame: "Share this game", "Partager cette partie";
    ShareMap: "Share this map", "Partager cette carte";
    ShareNames: "Include the names", "Inclure les noms";
    TooLongToShare: "This game has {0} steps, and a link holds at most {1}. The backup in History keeps it whole.",
        "Cette partie compte {0} étapes, et un lien en contient au plus {1}. La copie de sauvegarde de l’historique la garde entière.";
    LinkCopied: "Link copied.", "Lien copié.";
    CopyLink: "Copy the link", "Copier le lien";
    CopyByHand: "That didn’t go through. Select the link above to copy it.", "Cela n’a pas abouti. Sélectionnez le lien ci-dessus pour le copier.";
    Link: "Link", "Lien";
}
