CREATE TABLE Team (Code text PRIMARY KEY, Team text, Office text);
CREATE TABLE Person (uid int PRIMARY KEY, Fname text, Lname text, Team text REFERENCES Team(Code), Joined int, is_contractor text);
CREATE TABLE Product (Id int PRIMARY KEY, Title text, Platform text);
CREATE TABLE Bug (BugNo int PRIMARY KEY, Summary text, Product int REFERENCES Product(Id), Reporter int REFERENCES Person(uid), Assignee int REFERENCES Person(uid), Severity text, Status text, Est_Hrs real, Spent_Hrs real, Num_Watchers int, Date_Opened text);
CREATE TABLE Comment (Id int PRIMARY KEY, Bug int REFERENCES Bug(BugNo), Author int REFERENCES Person(uid), Body text);
INSERT INTO Team VALUES ('CO','Core','Leeds'),('UI','Interface','Porto');
INSERT INTO Person VALUES (1,'Mira','Tolland','CO',2016,'N'),(2,'Osric','Venn','UI',2020,'Y'),(3,'Pia','Drummel','CO',2022,'N');
INSERT INTO Product VALUES (1,'Notely','Android'),(2,'Ledgerbox','Linux');
INSERT INTO Bug VALUES (1,'Crash on save',1,1,2,'Critical','Open',8,11,14,'2023-02-01'),(2,'Slow login',2,2,3,'Minor','Closed',3,2,4,'2023-04-12'),(3,'Wrong font',1,3,2,'Major','Reopened',5,6,2,'2023-05-09');
INSERT INTO Comment VALUES (1,1,2,'Found a workaround'),(2,2,1,'Looks like a duplicate');

-- ? What are the summaries of the bugs whose reporter has the last name Tolland?
-- ? Show the summary of every bug that was filed by someone surnamed "Tolland".
SELECT T1.Summary FROM Bug AS T1 JOIN Person AS T2 ON T1.Reporter = T2.uid WHERE T2.Lname = 'Tolland';

-- ? Which assignee has the most bugs? List the id, first name and the count.
-- ? Find the id and given name of the person who is assigned the largest number of bugs, and that number.
SELECT T1.uid, T1.Fname, count(*) FROM Person AS T1 JOIN Bug AS T2 ON T1.uid = T2.Assignee GROUP BY T1.uid ORDER BY count(*) DESC LIMIT 1;

-- ? Give the summary and severity of the open bug with the highest number of watchers.
-- ? Among the bugs still open, which is followed by the most people? Show its summary and how severe it is.
SELECT Summary, Severity FROM Bug WHERE Status = 'Open' ORDER BY Num_Watchers DESC LIMIT 1;

-- ? How many critical bugs belong to products on the Android platform?
-- ? For Android products, count the bugs that are rated as critical.
SELECT count(*) FROM Bug AS T1 JOIN Product AS T2 ON T1.Product = T2.Id WHERE T1.Severity = 'Critical' AND T2.Platform = 'Android';

-- ? Find the first and last names of the persons who are not the author of any comment.
-- ? Who has never commented? Give their given names and surnames.
SELECT Fname, Lname FROM Person WHERE uid NOT IN (SELECT Author FROM Comment);

-- ? What are the titles of products that have both critical bugs and minor bugs?
-- ? Name the products with a bug of severity "Critical" and also one of severity "Minor".
SELECT T1.Title FROM Product AS T1 JOIN Bug AS T2 ON T1.Id = T2.Product WHERE T2.Severity = 'Critical' INTERSECT SELECT T1.Title FROM Product AS T1 JOIN Bug AS T2 ON T1.Id = T2.Product WHERE T2.Severity = 'Minor';

-- ? What is the total of spent hours on bugs whose assignee is in the Core team?
-- ? How many hours have been spent altogether on the bugs assigned to members of Core?
SELECT sum(T1.Spent_Hrs) FROM Bug AS T1 JOIN Person AS T2 ON T1.Assignee = T2.uid JOIN Team AS T3 ON T2.Team = T3.Code WHERE T3.Team = 'Core';

-- ? Show each team name and the number of contractors in it.
-- ? For the teams, what are their names and how many of their members are contractors?
SELECT T1.Team, count(*) FROM Team AS T1 JOIN Person AS T2 ON T1.Code = T2.Team WHERE T2.is_contractor = 'Y' GROUP BY T1.Code;

-- ? List the bug number and spent hours minus estimated hours for all closed bugs.
-- ? For every closed bug, give its id and the difference between the time spent and the estimate.
SELECT BugNo, Spent_Hrs - Est_Hrs FROM Bug WHERE Status = 'Closed';

-- ? Which product titles have comments with the word 'workaround' in the body?
-- ? Give the names of the products where a comment on some bug mentions workaround.
SELECT T1.Title FROM Product AS T1 JOIN Bug AS T2 ON T1.Id = T2.Product JOIN Comment AS T3 ON T2.BugNo = T3.Bug WHERE T3.Body LIKE '%workaround%';

-- ? How many reporters have more than 3 bugs?
-- ? Count the people who filed over 3 bugs.
SELECT count(*) FROM (SELECT Reporter FROM Bug GROUP BY Reporter HAVING count(*) > 3);

-- ? Find the summaries of bugs with estimated hours above the average of the major bugs.
-- ? Which bugs are expected to take longer than a major bug is on average? List their summaries.
SELECT Summary FROM Bug WHERE Est_Hrs > (SELECT avg(Est_Hrs) FROM Bug WHERE Severity = 'Major');

-- ? Show the titles of products that do not have any open bug.
-- ? What are the names of the products for which no bug is in the status Open?
SELECT Title FROM Product WHERE Id NOT IN (SELECT Product FROM Bug WHERE Status = 'Open');

-- ? Show the summaries and product titles of the bugs whose status is not Open.
-- ? For bugs in a state other than open, what is the summary and the name of the product?
SELECT T1.Summary, T2.Title FROM Bug AS T1 JOIN Product AS T2 ON T1.Product = T2.Id WHERE T1.Status != 'Open';

-- ? What is the id of the bug with the most comments?
-- ? Which bug was commented on most often? Only give its id.
SELECT Bug FROM Comment GROUP BY Bug ORDER BY count(*) DESC LIMIT 1;

-- ? Give the different offices of the teams of the reporters of bugs in Ledgerbox.
-- ? In which distinct offices do the people who reported a Ledgerbox bug work?
SELECT DISTINCT T1.Office FROM Team AS T1 JOIN Person AS T2 ON T1.Code = T2.Team JOIN Bug AS T3 ON T2.uid = T3.Reporter JOIN Product AS T4 ON T3.Product = T4.Id WHERE T4.Title = 'Ledgerbox';

-- ? List the last names of assignees with at least two reopened bugs.
-- ? Who has two or more reopened bugs assigned to them? Show the family names.
SELECT T1.Lname FROM Person AS T1 JOIN Bug AS T2 ON T1.uid = T2.Assignee WHERE T2.Status = 'Reopened' GROUP BY T1.uid HAVING count(*) >= 2;

-- ? For each platform, find the maximum and average number of watchers of bugs.
-- ? Show every platform with the highest and the mean watcher count among its products' bugs.
SELECT T1.Platform, max(T2.Num_Watchers), avg(T2.Num_Watchers) FROM Product AS T1 JOIN Bug AS T2 ON T1.Id = T2.Product GROUP BY T1.Platform;

-- ? What are the ids of persons who are a reporter of a bug but not an assignee of any?
-- ? Find the ids of people who have filed bugs and never had one assigned to them.
SELECT Reporter FROM Bug EXCEPT SELECT Assignee FROM Bug;

-- ? What is the first name of the reporter of the bug with the earliest date opened, and its summary?
-- ? Who filed the oldest bug? Give the first name and the bug's summary.
SELECT T1.Fname, T2.Summary FROM Person AS T1 JOIN Bug AS T2 ON T1.uid = T2.Reporter ORDER BY T2.Date_Opened LIMIT 1;

-- ? List the last names of persons who joined before 2018 or wrote more than 5 comments.
-- ? Which people either started earlier than 2018 or have commented over 5 times? Give surnames.
SELECT Lname FROM Person WHERE Joined < 2018 UNION SELECT T1.Lname FROM Person AS T1 JOIN Comment AS T2 ON T1.uid = T2.Author GROUP BY T1.uid HAVING count(*) > 5;

-- ? Return the bodies of the comments whose author is Osric Venn.
-- ? What is the text of everything that Osric Venn commented?
SELECT T1.Body FROM Comment AS T1 JOIN Person AS T2 ON T1.Author = T2.uid WHERE T2.Fname = 'Osric' AND T2.Lname = 'Venn';

-- ? Show the product titles and platforms in descending order of number of bugs.
-- ? List the name and platform of the products, from the one with most bugs to the one with fewest.
SELECT T1.Title, T1.Platform FROM Product AS T1 JOIN Bug AS T2 ON T1.Id = T2.Product GROUP BY T1.Id ORDER BY count(*) DESC;

-- ? How many contractors are not the assignee of any bug?
-- ? Count the contractors that have no bugs assigned.
SELECT count(*) FROM Person WHERE is_contractor = 'Y' AND uid NOT IN (SELECT Assignee FROM Bug);

-- ? Find the summaries of the Notely bugs with severity Critical or Major.
-- ? In the product "Notely", which bugs are either critical or major? Show the summaries.
SELECT T1.Summary FROM Bug AS T1 JOIN Product AS T2 ON T1.Product = T2.Id WHERE T2.Title = 'Notely' AND (T1.Severity = 'Critical' OR T1.Severity = 'Major');

-- ? Which severities have an average of spent hours between 4 and 10?
-- ? List the severity levels whose bugs took from 4 to 10 hours on average.
SELECT Severity FROM Bug GROUP BY Severity HAVING avg(Spent_Hrs) BETWEEN 4 AND 10;

-- ? What are the first name, last name and team name of the person who joined most recently?
-- ? Who is the newest member? Give the first name, surname and the name of the team.
SELECT T1.Fname, T1.Lname, T2.Team FROM Person AS T1 JOIN Team AS T2 ON T1.Team = T2.Code ORDER BY T1.Joined DESC LIMIT 1;

-- ? Give the number of comments for each bug severity.
-- ? How many comments were left on bugs of each severity level?
SELECT count(*), T2.Severity FROM Comment AS T1 JOIN Bug AS T2 ON T1.Bug = T2.BugNo GROUP BY T2.Severity;

-- ? Which bugs have more watchers than all bugs of Ledgerbox? List the bug number and summary.
-- ? Find the id and summary of the bugs watched by more people than every Ledgerbox bug.
SELECT BugNo, Summary FROM Bug WHERE Num_Watchers > (SELECT max(T1.Num_Watchers) FROM Bug AS T1 JOIN Product AS T2 ON T1.Product = T2.Id WHERE T2.Title = 'Ledgerbox');

-- ? What is the title of the product with the largest total estimated hours of open bugs?
-- ? Adding up the estimates of the open bugs, which product needs the most hours?
SELECT T1.Title FROM Product AS T1 JOIN Bug AS T2 ON T1.Id = T2.Product WHERE T2.Status = 'Open' GROUP BY T1.Id ORDER BY sum(T2.Est_Hrs) DESC LIMIT 1;

-- ? Show the names and offices of the teams that have a person who joined after 2021.
-- ? Which teams took on somebody later than 2021, and where are their offices?
SELECT T1.Team, T1.Office FROM Team AS T1 JOIN Person AS T2 ON T1.Code = T2.Team WHERE T2.Joined > 2021;

-- ? How many different authors wrote comments on reopened bugs?
-- ? Count the distinct people that commented on a bug whose status is 'Reopened'.
SELECT count(DISTINCT T1.Author) FROM Comment AS T1 JOIN Bug AS T2 ON T1.Bug = T2.BugNo WHERE T2.Status = 'Reopened';
