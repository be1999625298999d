CREATE TABLE PUB (PUB_ID int PRIMARY KEY, PUB_NAME text, STREET text, SEATS int, SERVES_FOOD text);
CREATE TABLE QUIZ (QUIZ_ID int PRIMARY KEY, PUB_ID int REFERENCES PUB(PUB_ID), HOST text, WEEKDAY text, TOPIC text, NUM_QUESTIONS int, JACKPOT real);
CREATE TABLE TEAM (TEAM_ID int PRIMARY KEY, TEAM_NAME text, CAPTAIN text, SIZE int, LOCAL_PUB int REFERENCES PUB(PUB_ID));
CREATE TABLE SCORE (QUIZ_ID int REFERENCES QUIZ(QUIZ_ID), TEAM_ID int REFERENCES TEAM(TEAM_ID), SCORE int, BONUS int, RANK int);
INSERT INTO PUB VALUES (1,'Crooked Goose','Mill Road',80,'Yes'),(2,'Tipsy Badger','High Street',45,'No'),(3,'Lamplighter','High Street',120,'Yes');
INSERT INTO QUIZ VALUES (1,1,'Maureen','Tuesday','History',50,100),(2,1,'Clive','Sunday','Film',40,60),(3,2,'Maureen','Thursday','Science',60,250);
INSERT INTO TEAM VALUES (1,'Wild Guessers','Priya Nand',5,1),(2,'Pint Sized Brains','Alf Rooke',3,2),(3,'Last Orders','Zoe Kemp',6,1);
INSERT INTO SCORE VALUES (1,1,42,3,1),(1,2,35,0,2),(3,2,51,5,1),(2,1,28,2,3);

-- ? Show the jackpot, weekday and host of every quiz.
-- ? For each quiz, what can be won, on which night is it, and who asks the questions?
SELECT JACKPOT, WEEKDAY, HOST FROM QUIZ;

-- ? List the names of pubs with a quiz whose weekday is Tuesday.
-- ? Where can I go quizzing on a Tuesday?
SELECT T1.PUB_NAME FROM PUB AS T1 JOIN QUIZ AS T2 ON T1.PUB_ID = T2.PUB_ID WHERE T2.WEEKDAY = 'Tuesday';

-- ? Who is the captain of the team with the largest size?
-- ? Who leads the biggest team?
SELECT CAPTAIN FROM TEAM ORDER BY SIZE DESC LIMIT 1;

-- ? Which hosts have both a History topic quiz and a Science topic quiz?
-- ? Who has presented one quiz about history and another about science?
SELECT HOST FROM QUIZ WHERE TOPIC = 'History' INTERSECT SELECT HOST FROM QUIZ WHERE TOPIC = 'Science';

-- ? Show each team's name and average score.
-- ? Name the teams and how many points each gets on average.
SELECT T1.TEAM_NAME, avg(T2.SCORE) FROM TEAM AS T1 JOIN SCORE AS T2 ON T1.TEAM_ID = T2.TEAM_ID GROUP BY T1.TEAM_ID;

-- ? For each host, give the total number of questions.
-- ? List the quizmasters and how many questions each has asked.
SELECT HOST, sum(NUM_QUESTIONS) FROM QUIZ GROUP BY HOST;

-- ? Find the names and captains of teams with no score of rank 1.
-- ? Which teams have never come 1st, and who leads them?
SELECT TEAM_NAME, CAPTAIN FROM TEAM WHERE TEAM_ID NOT IN (SELECT TEAM_ID FROM SCORE WHERE RANK = 1);

-- ? List the pubs that serve food and have more than 100 seats.
-- ? In which pubs can you eat, with room for over 100 people?
SELECT PUB_NAME FROM PUB WHERE SERVES_FOOD = 'Yes' AND SEATS > 100;

-- ? What are the names of teams whose local pub is the Crooked Goose?
-- ? Which teams are regulars at the Crooked Goose?
SELECT T1.TEAM_NAME FROM TEAM AS T1 JOIN PUB AS T2 ON T1.LOCAL_PUB = T2.PUB_ID WHERE T2.PUB_NAME = 'Crooked Goose';

-- ? Give the distinct names of teams with a score in a quiz at the pub Tipsy Badger.
-- ? What different teams have competed at the Tipsy Badger?
SELECT DISTINCT T1.TEAM_NAME FROM TEAM AS T1 JOIN SCORE AS T2 ON T1.TEAM_ID = T2.TEAM_ID JOIN QUIZ AS T3 ON T2.QUIZ_ID = T3.QUIZ_ID JOIN PUB AS T4 ON T3.PUB_ID = T4.PUB_ID WHERE T4.PUB_NAME = 'Tipsy Badger';

-- ? Show the topics of quizzes with a jackpot above the average jackpot.
-- ? What are the quizzes with a bigger than average prize about?
SELECT TOPIC FROM QUIZ WHERE JACKPOT > (SELECT avg(JACKPOT) FROM QUIZ);

-- ? What is the most frequent weekday for quizzes?
-- ? On which night is there most quizzes?
SELECT WEEKDAY FROM QUIZ GROUP BY WEEKDAY ORDER BY count(*) DESC LIMIT 1;

-- ? Find the maximum score and the total bonus.
-- ? What's the most points ever scored, and how many extra points were given in all?
SELECT max(SCORE), sum(BONUS) FROM SCORE;

-- ? Return the ids of pubs with no quiz.
-- ? Which pubs don't run a quiz? Only ids.
SELECT PUB_ID FROM PUB EXCEPT SELECT PUB_ID FROM QUIZ;

-- ? What is the topic of the quiz with the lowest score?
-- ? On what subject did a team get the fewest points ever?
SELECT T1.TOPIC FROM QUIZ AS T1 JOIN SCORE AS T2 ON T1.QUIZ_ID = T2.QUIZ_ID ORDER BY T2.SCORE LIMIT 1;

-- ? Show the streets with at least 2 pubs, and their total seats.
-- ? Which roads have two or more pubs, and how many people can sit in them altogether?
SELECT STREET, sum(SEATS) FROM PUB GROUP BY STREET HAVING count(*) >= 2;

-- ? How many quizzes have a number of questions greater than 45?
-- ? Count the quizzes that run to more than 45 questions.
SELECT count(*) FROM QUIZ WHERE NUM_QUESTIONS > 45;

-- ? List the names of pubs on the same street as the Lamplighter.
-- ? Which pubs stand on the road where the Lamplighter is?
SELECT PUB_NAME FROM PUB WHERE STREET = (SELECT STREET FROM PUB WHERE PUB_NAME = 'Lamplighter');

-- ? Give the name of the team with the most scores of rank 1.
-- ? Which team has finished 1st most often?
SELECT T1.TEAM_NAME FROM TEAM AS T1 JOIN SCORE AS T2 ON T1.TEAM_ID = T2.TEAM_ID WHERE T2.RANK = 1 GROUP BY T1.TEAM_ID ORDER BY count(*) DESC LIMIT 1;

-- ? Show the topic and jackpot of quizzes whose host is not Clive.
-- ? For quizzes presented by anyone but Clive, what is the subject and the prize?
SELECT TOPIC, JACKPOT FROM QUIZ WHERE HOST != 'Clive';

-- ? Find the pubs that have a quiz hosted by Maureen but none hosted by Clive.
-- ? Where does Maureen present while Clive never does?
SELECT T1.PUB_NAME FROM PUB AS T1 JOIN QUIZ AS T2 ON T1.PUB_ID = T2.PUB_ID WHERE T2.HOST = 'Maureen' EXCEPT SELECT T1.PUB_NAME FROM PUB AS T1 JOIN QUIZ AS T2 ON T1.PUB_ID = T2.PUB_ID WHERE T2.HOST = 'Clive';

-- ? What is the total jackpot of quizzes in pubs on High Street?
-- ? How much prize money is on offer along High Street altogether?
SELECT sum(T1.JACKPOT) FROM QUIZ AS T1 JOIN PUB AS T2 ON T1.PUB_ID = T2.PUB_ID WHERE T2.STREET = 'High Street';

-- ? For each quiz id, show the minimum and the maximum score.
-- ? Give every quiz's id with its worst and best points tally.
SELECT QUIZ_ID, min(SCORE), max(SCORE) FROM SCORE GROUP BY QUIZ_ID;

-- ? What is the average size of teams that have no scores?
-- ? How many members, on average, are in the teams that have not played yet?
SELECT avg(SIZE) FROM TEAM WHERE TEAM_ID NOT IN (SELECT TEAM_ID FROM SCORE);

-- ? List the size, captain and name of all teams.
-- ? How many people are in each team, who leads it, and what does it call itself?
SELECT SIZE, CAPTAIN, TEAM_NAME FROM TEAM;

-- ? Show the score and rank of the team Wild Guessers in Film topic quizzes.
-- ? On film nights, how many points did the Wild Guessers get and where did they place?
SELECT T2.SCORE, T2.RANK FROM TEAM AS T1 JOIN SCORE AS T2 ON T1.TEAM_ID = T2.TEAM_ID JOIN QUIZ AS T3 ON T2.QUIZ_ID = T3.QUIZ_ID WHERE T1.TEAM_NAME = 'Wild Guessers' AND T3.TOPIC = 'Film';

-- ? Which team names contain the word Pint?
-- ? Find the teams that worked "Pint" into what they call themselves.
SELECT TEAM_NAME FROM TEAM WHERE TEAM_NAME LIKE '%Pint%';

-- ? List the ids of teams whose total bonus is 5 or more.
-- ? Which team ids have picked up at least 5 extra points overall?
SELECT TEAM_ID FROM SCORE GROUP BY TEAM_ID HAVING sum(BONUS) >= 5;

-- ? Give the number of quizzes and the pub name for each pub.
-- ? How many quizzes does each pub run? Follow the count with its name.
SELECT count(*), T1.PUB_NAME FROM PUB AS T1 JOIN QUIZ AS T2 ON T1.PUB_ID = T2.PUB_ID GROUP BY T1.PUB_ID;

-- ? Show the captains of teams with a size above 5 or a score above 50.
-- ? Who leads a team that either has over 5 members or once topped 50 points?
SELECT CAPTAIN FROM TEAM WHERE SIZE > 5 UNION SELECT T1.CAPTAIN FROM TEAM AS T1 JOIN SCORE AS T2 ON T1.TEAM_ID = T2.TEAM_ID WHERE T2.SCORE > 50;

-- ? Count the hosts who have more than 1 quiz.
-- ? How many quizmasters present more than one quiz?
SELECT count(*) FROM (SELECT HOST FROM QUIZ GROUP BY HOST HAVING count(*) > 1);

-- ? List pub names and streets in ascending order of seats.
-- ? Starting with the smallest, give each pub and the road it is on.
SELECT PUB_NAME, STREET FROM PUB ORDER BY SEATS;
