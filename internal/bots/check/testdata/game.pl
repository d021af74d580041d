# A student's game for two, with tiles from 0 or by letter, and with any one fault.
use strict;

my %option = map { split /=/ } @ARGV;
my $fault = $option{fault} // '';
my @names = $option{keys} eq 'letters' ? ('a' .. 'i') : (0 .. 8);
my @lines = qw(012 345 678 036 147 258 048 246);
$lines[5] = '257' if $fault eq 'typo';
splice @lines, 3, 3 if $fault eq 'columns';
my @board = @names;
my ($mark, $moves) = ('X', 0);

sub show { print '| ', join(' | ', @board[$_ .. $_ + 2]), " |\n" for 0, 3, 6 }

show();
while (1) {
    print "$mark> ";
    chomp(my $typed = <STDIN> // exit);
    my ($cell) = grep { $names[$_] eq $typed } 0 .. 8;
    $cell //= 0 if $fault eq 'defaults';
    die "no such tile" if !defined $cell && $fault eq 'dies';
    next if !defined $cell or $board[$cell] ne $names[$cell] && $fault ne 'overwrites';
    $board[$cell] = $mark;
    show();
    my $won = grep { join('', @board[split //]) eq $mark x 3 } @lines;
    print "The winner is $mark\n" if $won;
    print "Tie\n" if ++$moves == 9 && (!$won || $fault eq 'both');
    last if $won or $moves == 9;
    $mark = $mark eq 'X' ? 'o' : 'X';
}
