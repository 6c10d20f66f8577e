/** A level with 2.5 million positions, of which 95% are dead ends. */
export const LARGE_LEVEL = `#########
#   #   #
# $   $ #
#  .#.  #
## $ $ ##
#  . .  #
#   @   #
#########`;
