"""What can be known of an expression before any die is thrown."""

from bot.dice.limits import MAX_DICE, MAX_THROWS, MAX_TOTAL
from bot.dice.parser import too_many_dice
from bot.dice.roller import OPERATORS, too_many_throws
from bot.dice.tree import Clamp, Explode, Keep, Node, Number, Pool, Reroll, pools
from bot.errors import Refusal


def check_work(tree: Node) -> None:
    """Refuse what would never end, or is expected to pass the limit on throws."""
    every = pools(tree)
    if sum(pool.count for pool in every) > MAX_DICE:
        raise too_many_dice()
    if sum(map(_expected_throws, every)) > MAX_THROWS:
        raise too_many_throws()


def _expected_throws(pool: Pool) -> float:
    throws = float(pool.count)
    for modifier in pool.modifiers:
        if isinstance(modifier, Explode) or (isinstance(modifier, Reroll) and not modifier.once):
            ending = len(pool.faces) - pool.matching(modifier.on)
            if not ending:
                raise Refusal("dice_endless", "{dice} would never stop: every face rolls again.", dice=pool.notation)
            throws *= len(pool.faces) / ending
    return throws


def bounds(node: Node) -> tuple[int, int]:
    """Work out bounds that no total can pass. Refuses huge numbers, and a division that could be by zero."""
    if isinstance(node, Number):
        corners = [node.value]
    elif isinstance(node, Pool):
        corners = _pool_corners(node)
    else:
        left, right = bounds(node.left), bounds(node.right)
        if node.operator == "/" and right[0] <= 0 <= right[1]:
            raise Refusal("dice_zero", "That could divide by zero.")
        corners = [OPERATORS[node.operator](a, b) for a in left for b in right]
    if max(map(abs, corners)) > MAX_TOTAL:
        raise Refusal("dice_limit", "That number is too large: at most {limit}.", limit=MAX_TOTAL)
    return min(corners), max(corners)


def _pool_corners(pool: Pool) -> list[int]:
    fewest = most = pool.count
    low, high = pool.faces[0], pool.faces[-1]
    for modifier in pool.modifiers:
        if isinstance(modifier, Clamp):
            low, high = modifier.apply(low), modifier.apply(high)
        elif isinstance(modifier, Keep):
            fewest, most = len(range(*modifier.window(fewest))), len(range(*modifier.window(most)))
        else:
            low, high = min(low, pool.faces[0]), max(high, pool.faces[-1])
            most = most + MAX_THROWS if isinstance(modifier, Explode) else most
    return [count * face for count in (fewest, most) for face in (low, high)]
