CREATE TABLE Cuber (CuberKey int PRIMARY KEY, Name text, Age int, StartAge int, Method text, Hometown text);
CREATE TABLE Puzzle (Code text PRIMARY KEY, Name text, Faces int, Pieces int, CutoffSec int);
CREATE TABLE Meetup (MeetupKey int PRIMARY KEY, Name text, Town text, HeldOn text, RegFee real, Maximum int);
CREATE TABLE Solve (SolveKey int PRIMARY KEY, Solver int REFERENCES Cuber(CuberKey), Judge int REFERENCES Cuber(CuberKey), PuzzleCode text REFERENCES Puzzle(Code), MeetupKey int REFERENCES Meetup(MeetupKey), Round text, SolveSec real, InspectSec real, Moves int, DNF int);
INSERT INTO Cuber VALUES (1,'Yuna Park',17,9,'CFOP','Leeds'),(2,'Theo Marsh',31,22,'Roux','Bath');
INSERT INTO Puzzle VALUES ('CUB','Classic Cube',6,26,60),('PYR','Pyramid',4,14,30),('DOD','Dodecahedron',12,62,180);
INSERT INTO Meetup VALUES (1,'Winter Twist','Bath','2024-01-20',18,80),(2,'Sub 10 Open','Leeds','2024-06-08',25,140);
INSERT INTO Solve VALUES (1,1,2,'CUB',1,'Final',7.9,11,54,0),(2,2,1,'PYR',2,'First Heat',12.4,8,15,1);

-- ? What is the maximum for the meetup Winter Twist?
-- ? How many people is Winter Twist capped at?
SELECT Maximum FROM Meetup WHERE Name = 'Winter Twist';

-- ? What is the maximum of moves in a solve at the meetup Winter Twist?
-- ? What's the most turns any attempt took at Winter Twist?
SELECT max(T1.Moves) FROM Solve AS T1 JOIN Meetup AS T2 ON T1.MeetupKey = T2.MeetupKey WHERE T2.Name = 'Winter Twist';

-- ? What is the maximum registration fee of a meetup?
-- ? How much does the priciest event cost to sign up for?
SELECT max(RegFee) FROM Meetup;

-- ? Name the cuber with the lowest age.
-- ? Who's the youngest competitor?
SELECT Name FROM Cuber ORDER BY Age ASC LIMIT 1;

-- ? Name the cuber with the lowest start age.
-- ? Who took up the hobby youngest?
SELECT Name FROM Cuber ORDER BY StartAge ASC LIMIT 1;

-- ? Name the solver of the solve with the lowest solve seconds.
-- ? Who made the fastest attempt?
SELECT T1.Name FROM Cuber AS T1 JOIN Solve AS T2 ON T1.CuberKey = T2.Solver ORDER BY T2.SolveSec ASC LIMIT 1;

-- ? Name the judge of the solve with the lowest solve seconds.
-- ? Who officiated the fastest attempt?
SELECT T1.Name FROM Cuber AS T1 JOIN Solve AS T2 ON T1.CuberKey = T2.Judge ORDER BY T2.SolveSec ASC LIMIT 1;

-- ? Name the puzzle of the solve with the highest inspection seconds.
-- ? Which toy was looked over longest before an attempt?
SELECT T1.Name FROM Puzzle AS T1 JOIN Solve AS T2 ON T1.Code = T2.PuzzleCode ORDER BY T2.InspectSec DESC LIMIT 1;

-- ? How many solves were at the meetup Sub 10 Open?
-- ? Count the attempts made at Sub 10 Open.
SELECT count(*) FROM Solve AS T1 JOIN Meetup AS T2 ON T1.MeetupKey = T2.MeetupKey WHERE T2.Name = 'Sub 10 Open';

-- ? How many solves by cubers were under 10 solve seconds?
-- ? Count the attempts quicker than 10 s.
SELECT count(*) FROM Solve WHERE SolveSec < 10;

-- ? How many solves had a solver whose hometown is Bath?
-- ? Count the attempts by people from Bath.
SELECT count(*) FROM Solve AS T1 JOIN Cuber AS T2 ON T1.Solver = T2.CuberKey WHERE T2.Hometown = 'Bath';

-- ? How many solves were at a meetup whose town is Bath?
-- ? Count the attempts that people made in Bath.
SELECT count(*) FROM Solve AS T1 JOIN Meetup AS T2 ON T1.MeetupKey = T2.MeetupKey WHERE T2.Town = 'Bath';

-- ? Names of cubers with no DNF solve as solver.
-- ? Who has never had a did-not-finish attempt?
SELECT Name FROM Cuber WHERE CuberKey NOT IN (SELECT Solver FROM Solve WHERE DNF = 1);

-- ? Names of cubers with a non-DNF solve as solver.
-- ? Who has finished at least one attempt?
SELECT DISTINCT T1.Name FROM Cuber AS T1 JOIN Solve AS T2 ON T1.CuberKey = T2.Solver WHERE T2.DNF = 0;

-- ? Solver keys with a Final round solve in both puzzle codes CUB and PYR.
-- ? Ids of people who competed in a Final for CUB and in a Final for PYR.
SELECT Solver FROM Solve WHERE Round = 'Final' AND PuzzleCode = 'CUB' INTERSECT SELECT Solver FROM Solve WHERE Round = 'Final' AND PuzzleCode = 'PYR';

-- ? Solver keys with a solve in puzzle code CUB but none in PYR.
-- ? Ids of people who attempted CUB and never PYR.
SELECT Solver FROM Solve WHERE PuzzleCode = 'CUB' EXCEPT SELECT Solver FROM Solve WHERE PuzzleCode = 'PYR';

-- ? For each puzzle give the code and name. Then the minimum and average solve seconds, and average moves.
-- ? Per toy I want its abbreviation, full name, best time, mean time and mean number of turns.
SELECT T1.Code, T1.Name, min(T2.SolveSec), avg(T2.SolveSec), avg(T2.Moves) FROM Puzzle AS T1 JOIN Solve AS T2 ON T1.Code = T2.PuzzleCode GROUP BY T1.Code;

-- ? For each solve give the solver's and judge's names, then the inspection and solve seconds.
-- ? Per attempt I want who did it and who officiated. Also the looking time and the turning time.
SELECT T2.Name, T3.Name, T1.InspectSec, T1.SolveSec FROM Solve AS T1 JOIN Cuber AS T2 ON T1.Solver = T2.CuberKey JOIN Cuber AS T3 ON T1.Judge = T3.CuberKey;

-- ? Methods used by more than 15 cubers.
-- ? Which techniques have over 15 followers?
SELECT Method FROM Cuber GROUP BY Method HAVING count(*) > 15;

-- ? Methods whose cubers have an average age of more than 15.
-- ? Which techniques have followers older than 15 on average?
SELECT Method FROM Cuber GROUP BY Method HAVING avg(Age) > 15;

-- ? Sort puzzle names by pieces, most to least.
-- ? List the toys, those with many parts before those with few.
SELECT Name FROM Puzzle ORDER BY Pieces DESC;

-- ? Sort puzzle names by number of solves, most to least.
-- ? List the toys, often attempted ones before rarely attempted.
SELECT T1.Name FROM Puzzle AS T1 JOIN Solve AS T2 ON T1.Code = T2.PuzzleCode GROUP BY T1.Code ORDER BY count(*) DESC;

-- ? Average solve seconds at the latest meetup held.
-- ? What was the mean time at the most recent event?
SELECT avg(SolveSec) FROM Solve WHERE MeetupKey = (SELECT MeetupKey FROM Meetup ORDER BY HeldOn DESC LIMIT 1);

-- ? List Yuna Park's solve seconds as solver on the Pyramid at Winter Twist.
-- ? What times did Yuna Park get for Pyramid during Winter Twist?
SELECT T1.SolveSec FROM Solve AS T1 JOIN Cuber AS T2 ON T1.Solver = T2.CuberKey JOIN Puzzle AS T3 ON T1.PuzzleCode = T3.Code JOIN Meetup AS T4 ON T1.MeetupKey = T4.MeetupKey WHERE T2.Name = 'Yuna Park' AND T3.Name = 'Pyramid' AND T4.Name = 'Winter Twist';

-- ? Count the distinct solvers and the distinct judges.
-- ? How many different people made attempts, and how many different people officiated?
SELECT count(DISTINCT Solver), count(DISTINCT Judge) FROM Solve;

-- ? How many faces does the Dodecahedron have?
-- ? Dodecahedron has how many sides
SELECT Faces FROM Puzzle WHERE Name = 'Dodecahedron';

-- ? How many puzzles have other than 6 faces?
-- ? toys that aren't 6 sided, how many
SELECT count(*) FROM Puzzle WHERE Faces != 6;

-- ? Give the date held and town of the meetup Sub 10 Open.
-- ? When and where was Sub 10 Open?
SELECT HeldOn, Town FROM Meetup WHERE Name = 'Sub 10 Open';

-- ? Names and ages of Roux cubers who are not under 18.
-- ? Which Roux users are 18 or older, and how old?
SELECT Name, Age FROM Cuber WHERE Method = 'Roux' AND Age >= 18;

-- ? What method does Theo Marsh use?
-- ? Tell me Theo Marsh's technique for solving puzzles.
SELECT Method FROM Cuber WHERE Name = 'Theo Marsh';

-- ? Show the cutoff seconds and name of each puzzle.
-- ? time limits, and which toy each is for
SELECT CutoffSec, Name FROM Puzzle;
