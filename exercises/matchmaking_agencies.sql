CREATE TABLE matchmaker (mmid int PRIMARY KEY, name text, branch text, hireyear int, marriages int);
CREATE TABLE plan (plancode text PRIMARY KEY, planname text, months int, joinfee real, monthlyfee real);
CREATE TABLE member (id int PRIMARY KEY, name text, sex text, dob text, heightcm int, occupation text, smoker text, plancode text REFERENCES plan(plancode), adviser int REFERENCES matchmaker(mmid));
CREATE TABLE introduction (introid int PRIMARY KEY, inviter int REFERENCES member(id), invitee int REFERENCES member(id), arrangedby int REFERENCES matchmaker(mmid), meton text, place text, score int, outcome text);
INSERT INTO matchmaker VALUES (1,'Greta Lind','Old Town',2009,41),(2,'Paul Amis','Riverside',2020,6);
INSERT INTO plan VALUES ('GLD','Gold Circle',12,900,80),('ST6','Starter 6',6,200,45);
INSERT INTO member VALUES (1,'Hana Reeve','F','1988-04-12',168,'Nurse','N','GLD',1),(2,'Tom Ibsen','M','1984-11-30',183,'Civil Engineer','Y','ST6',2),(3,'Omar Kade','M','1991-07-07',176,'Chef','N','GLD',1);
INSERT INTO introduction VALUES (1,2,1,1,'2023-05-06','Wine Bar',6,'No Spark'),(2,1,3,2,'2023-07-21','Riverside',9,'Second Date');

-- ? What are the names and occupations of female members who do not smoke, from youngest to oldest?
-- ? List the name and job of every non-smoking woman, latest date of birth first.
SELECT name, occupation FROM member WHERE sex = 'F' AND smoker = 'N' ORDER BY dob DESC;

-- ? What are the names and occupations of male members who smoke, from oldest to youngest?
-- ? List the name and job of every man who is a smoker, earliest date of birth first.
SELECT name, occupation FROM member WHERE sex = 'M' AND smoker = 'Y' ORDER BY dob ASC;

-- ? Whom has Hana Reeve invited? Show their names and heights.
-- ? Give the name and height of the invitees in the introductions where Hana Reeve was the inviter.
SELECT T1.name, T1.heightcm FROM member AS T1 JOIN introduction AS T2 ON T1.id = T2.invitee JOIN member AS T3 ON T2.inviter = T3.id WHERE T3.name = 'Hana Reeve';

-- ? Who has invited Hana Reeve? Show their names and heights.
-- ? Give the name and height of the inviters in the introductions where Hana Reeve was the invitee.
SELECT T1.name, T1.heightcm FROM member AS T1 JOIN introduction AS T2 ON T1.id = T2.inviter JOIN member AS T3 ON T2.invitee = T3.id WHERE T3.name = 'Hana Reeve';

-- ? Which matchmaker has the most marriages? Give the name and branch.
-- ? Show the name and branch of the matchmaker credited with the highest number of marriages.
SELECT name, branch FROM matchmaker ORDER BY marriages DESC LIMIT 1;

-- ? Which matchmaker arranged the most introductions? Give the name and branch.
-- ? Show the name and branch of the matchmaker with the highest number of introductions.
SELECT T1.name, T1.branch FROM matchmaker AS T1 JOIN introduction AS T2 ON T1.mmid = T2.arrangedby GROUP BY T1.mmid ORDER BY count(*) DESC LIMIT 1;

-- ? Which matchmaker advises the fewest members, among those who have any? Give the name and year hired.
-- ? Of the matchmakers that act as an adviser, who has the least members and in what year was he or she hired?
SELECT T1.name, T1.hireyear FROM matchmaker AS T1 JOIN member AS T2 ON T1.mmid = T2.adviser GROUP BY T1.mmid ORDER BY count(*) ASC LIMIT 1;

-- ? How many members are on the Starter 6 plan?
-- ? Count the people who signed up for the plan named Starter 6.
SELECT count(*) FROM member AS T1 JOIN plan AS T2 ON T1.plancode = T2.plancode WHERE T2.planname = 'Starter 6';

-- ? How many members are on a plan longer than 6 months?
-- ? Count the people who signed up for plans that run more than 6 months.
SELECT count(*) FROM member AS T1 JOIN plan AS T2 ON T1.plancode = T2.plancode WHERE T2.months > 6;

-- ? How much does Tom Ibsen pay each month, and how much did it cost him to join?
-- ? Find the monthly and joining fees of the plan of the member Tom Ibsen.
SELECT T1.monthlyfee, T1.joinfee FROM plan AS T1 JOIN member AS T2 ON T1.plancode = T2.plancode WHERE T2.name = 'Tom Ibsen';

-- ? What is the average score of the introductions that took place at Riverside?
-- ? Find the mean score for meetings whose place was Riverside.
SELECT avg(score) FROM introduction WHERE place = 'Riverside';

-- ? What is the average score of the introductions arranged by matchmakers of the Riverside branch?
-- ? Find the mean score for meetings set up by someone who works at the Riverside branch.
SELECT avg(T1.score) FROM introduction AS T1 JOIN matchmaker AS T2 ON T1.arrangedby = T2.mmid WHERE T2.branch = 'Riverside';

-- ? Find the names of members who have never been invited.
-- ? Which members are not the invitee of any introduction?
SELECT name FROM member WHERE id NOT IN (SELECT invitee FROM introduction);

-- ? Find the names of members who have neither invited anyone nor been invited.
-- ? Which members appear in no introduction, either as inviter or as invitee?
SELECT name FROM member WHERE id NOT IN (SELECT inviter FROM introduction) AND id NOT IN (SELECT invitee FROM introduction);

-- ? For each sex, show the average, smallest and greatest height of the members.
-- ? How tall are members of each sex? List the sex with the mean, minimum and maximum.
SELECT sex, avg(heightcm), min(heightcm), max(heightcm) FROM member GROUP BY sex;

-- ? What are the names of the male members who are shorter than the tallest female member?
-- ? List the men whose height is below the maximum height of the women.
SELECT name FROM member WHERE sex = 'M' AND heightcm < (SELECT max(heightcm) FROM member WHERE sex = 'F');

-- ? Which places had more than 3 introductions with the outcome Second Date? Show the place and that number.
-- ? List each meeting place that led to a Second Date over 3 times, and how many times.
SELECT place, count(*) FROM introduction WHERE outcome = 'Second Date' GROUP BY place HAVING count(*) > 3;

-- ? Show the code, name and length in months of each plan. Include how many smokers are on it.
-- ? For every plan, give its code, its name, its months and the number of its members who smoke.
SELECT T1.plancode, T1.planname, T1.months, count(*) FROM plan AS T1 JOIN member AS T2 ON T1.plancode = T2.plancode WHERE T2.smoker = 'Y' GROUP BY T1.plancode;

-- ? Which matchmakers advise both a Nurse and a Chef?
-- ? Find the names of the advisers who have a member working as a Nurse and a member working as a Chef.
SELECT T1.name FROM matchmaker AS T1 JOIN member AS T2 ON T1.mmid = T2.adviser WHERE T2.occupation = 'Nurse' INTERSECT SELECT T1.name FROM matchmaker AS T1 JOIN member AS T2 ON T1.mmid = T2.adviser WHERE T2.occupation = 'Chef';

-- ? What are the names and birth dates of the members on the plan with the highest joining fee?
-- ? Who is on the plan that is most expensive to join, and when were they born?
SELECT name, dob FROM member WHERE plancode = (SELECT plancode FROM plan ORDER BY joinfee DESC LIMIT 1);

-- ? What are the total monthly fees paid by members whose adviser is Greta Lind?
-- ? Add up the monthly fee of the plans over all members that Greta Lind advises.
SELECT sum(T1.monthlyfee) FROM plan AS T1 JOIN member AS T2 ON T1.plancode = T2.plancode JOIN matchmaker AS T3 ON T2.adviser = T3.mmid WHERE T3.name = 'Greta Lind';

-- ? When and where did the highest scoring introduction happen, and what was its outcome?
-- ? Give the meeting date, place and outcome of the introduction with the best score.
SELECT meton, place, outcome FROM introduction ORDER BY score DESC LIMIT 1;

-- ? Which occupation gets invited most often?
-- ? What is the most frequent occupation of the invitee across all introductions?
SELECT T1.occupation FROM member AS T1 JOIN introduction AS T2 ON T1.id = T2.invitee GROUP BY T1.occupation ORDER BY count(*) DESC LIMIT 1;

-- ? Find the ids and names of members who invited at least 3 different people.
-- ? Which inviters have 3 or more distinct invitees? List id and name.
SELECT T1.id, T1.name FROM member AS T1 JOIN introduction AS T2 ON T1.id = T2.inviter GROUP BY T1.id HAVING count(DISTINCT T2.invitee) >= 3;

-- ? How many matchmakers hired before 2021 have never arranged an introduction with a score under 5?
-- ? Count the matchmakers with a hire year earlier than 2021 none of whose introductions scored below 5.
SELECT count(*) FROM matchmaker WHERE hireyear < 2021 AND mmid NOT IN (SELECT arrangedby FROM introduction WHERE score < 5);

-- ? For each branch, how many marriages have its matchmakers achieved? List the most successful branch first.
-- ? Show branches and their total marriages, in descending order of that total.
SELECT branch, sum(marriages) FROM matchmaker GROUP BY branch ORDER BY sum(marriages) DESC;

-- ? List the inviter's name, the invitee's name and the meeting date for introductions whose outcome was not No Spark.
-- ? Who invited whom, and on what date did they meet? Leave out the outcome No Spark.
SELECT T2.name, T3.name, T1.meton FROM introduction AS T1 JOIN member AS T2 ON T1.inviter = T2.id JOIN member AS T3 ON T1.invitee = T3.id WHERE T1.outcome != 'No Spark';

-- ? Which plans have no male members? Give the plan names.
-- ? Show the names of the plans that no man has joined.
SELECT planname FROM plan WHERE plancode NOT IN (SELECT plancode FROM member WHERE sex = 'M');

-- ? What are the different places where members of the Gold Circle plan were the inviter and the score was at least 8?
-- ? List the distinct places of introductions scoring 8 or more whose inviter is on the Gold Circle plan.
SELECT DISTINCT T1.place FROM introduction AS T1 JOIN member AS T2 ON T1.inviter = T2.id JOIN plan AS T3 ON T2.plancode = T3.plancode WHERE T3.planname = 'Gold Circle' AND T1.score >= 8;

-- ? Name the matchmakers who have more than 30 marriages or whose introductions score above 8 on average.
-- ? Which matchmakers either have an average introduction score over 8 or can claim over 30 marriages?
SELECT name FROM matchmaker WHERE marriages > 30 UNION SELECT T1.name FROM matchmaker AS T1 JOIN introduction AS T2 ON T1.mmid = T2.arrangedby GROUP BY T1.mmid HAVING avg(T2.score) > 8;

-- ? How many different occupations do members born after 1985-12-31 have?
-- ? Count the distinct jobs among the agency's members with a date of birth later than 1985-12-31.
SELECT count(DISTINCT occupation) FROM member WHERE dob > '1985-12-31';

-- ? How many introductions were arranged by the inviter's own adviser?
-- ? Count the introductions in which the arranging matchmaker is also the adviser of the member who invited.
SELECT count(*) FROM introduction AS T1 JOIN member AS T2 ON T1.inviter = T2.id WHERE T1.arrangedby = T2.adviser;

-- ? What are the names of the 5 tallest members and of their advisers?
-- ? For the top 5 members by height, show the member name and the name of the matchmaker who advises them.
SELECT T1.name, T2.name FROM member AS T1 JOIN matchmaker AS T2 ON T1.adviser = T2.mmid ORDER BY T1.heightcm DESC LIMIT 5;
