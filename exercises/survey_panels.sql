CREATE TABLE panel (id int PRIMARY KEY, panel text, launched int);
CREATE TABLE panelist (pno int PRIMARY KEY, name text, panel int REFERENCES panel(id), email text, active text);
CREATE TABLE profile (pno int PRIMARY KEY REFERENCES panelist(pno), age int, gender text, income real, hh_size int, education text, marital_status text);
CREATE TABLE sponsor (code text PRIMARY KEY, name text, industry text);
CREATE TABLE survey (id int PRIMARY KEY, title text, sponsor text REFERENCES sponsor(code), topic text, num_questions int, reward_pts int, open_date text);
CREATE TABLE response (respondent int REFERENCES panelist(pno), survey int REFERENCES survey(id), device text, secs int, completed text);
INSERT INTO panel VALUES (1,'Shoppers',2012),(2,'Commuters',2019);
INSERT INTO panelist VALUES (1,'Ida Lowen',1,'il@example.org','Y'),(2,'Per Calder',2,'pc@example.com','Y'),(3,'Rhea Stott',1,'rs@example.org','N');
INSERT INTO profile VALUES (1,52,'F',48000,4,'college','married'),(2,27,'M',31000,1,'masters','single'),(3,39,'F',66000,2,'college','single');
INSERT INTO sponsor VALUES ('FZ','Fizzco','drinks'),('RL','Railink','transport'),('BK','Bankly','finance');
INSERT INTO survey VALUES (1,'Summer Flavours','FZ','food',12,50,'2023-05-01'),(2,'Morning Journey','RL','travel',30,120,'2023-09-15'),(3,'Snack Habits','FZ','food',8,30,'2024-01-20');
INSERT INTO response VALUES (1,1,'tablet',310,'Y'),(1,2,'phone',95,'N'),(2,2,'phone',720,'Y');

-- ? What is the average income of the panelists in the Shoppers panel?
-- ? How much do members of the panel "Shoppers" earn on average?
SELECT avg(T3.income) FROM panel AS T1 JOIN panelist AS T2 ON T1.id = T2.panel JOIN profile AS T3 ON T2.pno = T3.pno WHERE T1.panel = 'Shoppers';

-- ? Which survey has the most questions? Give its title and reward points.
-- ? Show the title and reward of the questionnaire with the largest number of questions.
SELECT title, reward_pts FROM survey ORDER BY num_questions DESC LIMIT 1;

-- ? Which survey has the most responses? Give its id and title.
-- ? Show the id and title of the questionnaire answered by the largest number of people.
SELECT T1.id, T1.title FROM survey AS T1 JOIN response AS T2 ON T1.id = T2.survey GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? List the names and emails of single female panelists.
-- ? Which women have the marital status single? Give the name and email address.
SELECT T1.name, T1.email FROM panelist AS T1 JOIN profile AS T2 ON T1.pno = T2.pno WHERE T2.marital_status = 'single' AND T2.gender = 'F';

-- ? Find the names of panelists who responded to a survey sponsored by Fizzco.
-- ? Who has answered a questionnaire paid for by 'Fizzco'?
SELECT T1.name FROM panelist AS T1 JOIN response AS T2 ON T1.pno = T2.respondent JOIN survey AS T3 ON T2.survey = T3.id JOIN sponsor AS T4 ON T3.sponsor = T4.code WHERE T4.name = 'Fizzco';

-- ? What are the titles and topics of surveys with no responses?
-- ? Which questionnaires has nobody answered? List the title and subject.
SELECT title, topic FROM survey WHERE id NOT IN (SELECT survey FROM response);

-- ? For each panelist, show the name and the total reward points of completed responses.
-- ? List the respondents' names and how many points they earned from the surveys they completed.
SELECT T1.name, sum(T3.reward_pts) FROM panelist AS T1 JOIN response AS T2 ON T1.pno = T2.respondent JOIN survey AS T3 ON T2.survey = T3.id WHERE T2.completed = 'Y' GROUP BY T1.pno;

-- ? Who has responded on both a tablet and a phone?
-- ? Give the names of panelists who used a tablet as device and also a phone.
SELECT T1.name FROM panelist AS T1 JOIN response AS T2 ON T1.pno = T2.respondent WHERE T2.device = 'tablet' INTERSECT SELECT T1.name FROM panelist AS T1 JOIN response AS T2 ON T1.pno = T2.respondent WHERE T2.device = 'phone';

-- ? How many active panelists does each panel have? Show the panel name and the number.
-- ? List the names of the panels with their counts of members who are active.
SELECT T1.panel, count(*) FROM panel AS T1 JOIN panelist AS T2 ON T1.id = T2.panel WHERE T2.active = 'Y' GROUP BY T1.id;

-- ? What are the name, age and household size of the panelist with the highest income?
-- ? Who earns the most? Give the name, how old they are and how many people live in their home.
SELECT T1.name, T2.age, T2.hh_size FROM panelist AS T1 JOIN profile AS T2 ON T1.pno = T2.pno ORDER BY T2.income DESC LIMIT 1;

-- ? Show the average seconds and the number of responses for each device.
-- ? What are the mean response time and the count of responses by device?
SELECT avg(secs), count(*), device FROM response GROUP BY device;

-- ? Give the names and industries of sponsors with at least two surveys.
-- ? Which firms sponsored 2 or more questionnaires? List name and line of business.
SELECT T1.name, T1.industry FROM sponsor AS T1 JOIN survey AS T2 ON T1.code = T2.sponsor GROUP BY T1.code HAVING count(*) >= 2;

-- ? Find the average age of panelists who never responded to a survey.
-- ? How old on average are the members with no responses?
SELECT avg(age) FROM profile WHERE pno NOT IN (SELECT respondent FROM response);

-- ? Which panelists have not responded to any survey on the travel topic?
-- ? List the names of members who never answered a questionnaire about travel.
SELECT name FROM panelist EXCEPT SELECT T1.name FROM panelist AS T1 JOIN response AS T2 ON T1.pno = T2.respondent JOIN survey AS T3 ON T2.survey = T3.id WHERE T3.topic = 'travel';

-- ? Show the names of panelists whose income is above the average income of those with college education.
-- ? Who earns more than people educated at college level do on average?
SELECT T1.name FROM panelist AS T1 JOIN profile AS T2 ON T1.pno = T2.pno WHERE T2.income > (SELECT avg(income) FROM profile WHERE education = 'college');

-- ? List the survey titles and respondent names of responses that were not completed.
-- ? Which questionnaires were left incomplete, and by whom?
SELECT T3.title, T1.name FROM panelist AS T1 JOIN response AS T2 ON T1.pno = T2.respondent JOIN survey AS T3 ON T2.survey = T3.id WHERE T2.completed = 'N';

-- ? What is the name of the sponsor of the earliest survey?
-- ? Who paid for the questionnaire that opened first?
SELECT T1.name FROM sponsor AS T1 JOIN survey AS T2 ON T1.code = T2.sponsor ORDER BY T2.open_date LIMIT 1;

-- ? For each gender, what are the lowest and highest incomes?
-- ? List the sexes with the minimum and maximum earnings of each.
SELECT gender, min(income), max(income) FROM profile GROUP BY gender;

-- ? How many responses to Morning Journey took less than 100 seconds?
-- ? Count the answers to the survey "Morning Journey" that were quicker than 100 secs.
SELECT count(*) FROM survey AS T1 JOIN response AS T2 ON T1.id = T2.survey WHERE T1.title = 'Morning Journey' AND T2.secs < 100;

-- ? Give the codes and names of sponsors that have no survey about food.
-- ? Which sponsors never paid for a questionnaire on the food topic? Show code and name.
SELECT code, name FROM sponsor WHERE code NOT IN (SELECT sponsor FROM survey WHERE topic = 'food');

-- ? Find the numbers of panelists who are older than 50 or have responded by phone.
-- ? Which members either are over 50 or used a phone to answer? Give the panelist numbers.
SELECT pno FROM profile WHERE age > 50 UNION SELECT respondent FROM response WHERE device = 'phone';

-- ? What is the most common education among active panelists?
-- ? Which level of schooling do the most active members have?
SELECT T2.education FROM panelist AS T1 JOIN profile AS T2 ON T1.pno = T2.pno WHERE T1.active = 'Y' GROUP BY T2.education ORDER BY count(*) DESC LIMIT 1;

-- ? Show the title and the reward points divided by the number of questions of each survey.
-- ? For all questionnaires, give the title and the points per question.
SELECT title, reward_pts / num_questions FROM survey;

-- ? How many panelists have more than one response?
-- ? Find the number of people who answered over 1 survey.
SELECT count(*) FROM (SELECT respondent FROM response GROUP BY respondent HAVING count(*) > 1);

-- ? List the distinct survey titles answered by members of the Commuters panel.
-- ? What different questionnaires got a response from somebody in "Commuters"?
SELECT DISTINCT T4.title FROM panel AS T1 JOIN panelist AS T2 ON T1.id = T2.panel JOIN response AS T3 ON T2.pno = T3.respondent JOIN survey AS T4 ON T3.survey = T4.id WHERE T1.panel = 'Commuters';

-- ? Which panels have an average age between 40 and 50? Give the name and launch year.
-- ? Show the name and year launched of panels whose members are 40 to 50 years old on average.
SELECT T1.panel, T1.launched FROM panel AS T1 JOIN panelist AS T2 ON T1.id = T2.panel JOIN profile AS T3 ON T2.pno = T3.pno GROUP BY T1.id HAVING avg(T3.age) BETWEEN 40 AND 50;

-- ? Give the names of the two youngest panelists.
-- ? Who are the 2 members with the lowest age?
SELECT T1.name FROM panelist AS T1 JOIN profile AS T2 ON T1.pno = T2.pno ORDER BY T2.age LIMIT 2;

-- ? What are the titles of surveys that give more points than every food survey?
-- ? Which questionnaires have a reward above the highest reward among those about food?
SELECT title FROM survey WHERE reward_pts > (SELECT max(reward_pts) FROM survey WHERE topic = 'food');

-- ? Find the titles and open dates of surveys whose sponsor is in the drinks or finance industry.
-- ? Which questionnaires were paid for by a drinks or a finance firm, and when did they open?
SELECT T2.title, T2.open_date FROM sponsor AS T1 JOIN survey AS T2 ON T1.code = T2.sponsor WHERE T1.industry = 'drinks' OR T1.industry = 'finance';

-- ? What is the name of the panel of Per Calder?
-- ? To which panel does 'Per Calder' belong?
SELECT T1.panel FROM panel AS T1 JOIN panelist AS T2 ON T1.id = T2.panel WHERE T2.name = 'Per Calder';

-- ? List the survey titles in descending order of average seconds per response.
-- ? Order the questionnaires from the one that takes longest on average to the quickest, showing titles.
SELECT T1.title FROM survey AS T1 JOIN response AS T2 ON T1.id = T2.survey GROUP BY T1.id ORDER BY avg(T2.secs) DESC;

-- ? How many married panelists are in a panel launched before 2015?
-- ? Count the members who are married and whose panel started earlier than 2015.
SELECT count(*) FROM panel AS T1 JOIN panelist AS T2 ON T1.id = T2.panel JOIN profile AS T3 ON T2.pno = T3.pno WHERE T3.marital_status = 'married' AND T1.launched < 2015;
