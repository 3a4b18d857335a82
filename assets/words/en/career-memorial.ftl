### The career's memorial. The ending shows the same epitaphs.

career_memorial_heading = They did not come back
career_memorial_empty = There is no name of yours here. Keep it so.
career_epitaph_died = Fell aboard { $wreck }, in week { $week }.
career_epitaph_died_at_end = Fell aboard { $wreck }, at the very end.
career_epitaph_left = Was left aboard { $wreck }, in week { $week }.
career_epitaph_left_at_end = Was left aboard { $wreck }, at the very end.
career_epitaph_dismissed = Was paid off in week { $week }, and lived.
career_epitaph_dismissed_at_end = Was paid off at the very end, and lived.
# $epitaph is a whole sentence. $blow is such as "Shot by a warden in round 3".
career_epitaph_with_blow = { $epitaph } { $blow }.
