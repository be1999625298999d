CREATE TABLE Centres (CentreCode text PRIMARY KEY, CentreName text, Location text, Seats int, AverageWait real);
CREATE TABLE Agents (AgentNo int PRIMARY KEY, GivenName text, Surname text, BasedAt text REFERENCES Centres(CentreCode), Language text, StartDate text, Salary int, IsRemote text);
CREATE TABLE Ref_Outcomes (OutcomeCode text PRIMARY KEY, OutcomeDescription text, NeedsFollowUp text);
CREATE TABLE Calls (CallNo int PRIMARY KEY, AnsweredBy int REFERENCES Agents(AgentNo), TransferredTo int REFERENCES Agents(AgentNo), Topic text, WaitSecs int, DurationSecs int, OutcomeCode text REFERENCES Ref_Outcomes(OutcomeCode), Satisfaction int);
INSERT INTO Centres VALUES ('QY','Quayside','Dundee',220,48),('MP','Maple Court','Cork',90,112),('HL','Hilltop','Swansea',140,75);
INSERT INTO Agents VALUES (1,'Noor','Hallam','QY','Urdu','2018-03-05',27000,'N'),(2,'Felix','Oduya','QY','French','2022-10-17',23500,'Y'),(3,'Cara','Breen','MP','French','2020-01-13',25200,'N'),(4,'Ivo','Marek','MP','Polish','2023-06-01',22000,'Y');
INSERT INTO Ref_Outcomes VALUES ('RS','Resolved','N'),('ES','Escalated','Y'),('DR','Dropped','Y');
INSERT INTO Calls VALUES (1,1,NULL,'Billing',30,240,'RS',5),(2,2,1,'Refund',140,820,'ES',2),(3,3,NULL,'Billing',65,310,'RS',4),(4,2,3,'Delivery',200,95,'RS',3);

-- ? What is the average wait of the centre named Quayside?
-- ? How long do callers to Quayside queue on average?
SELECT AverageWait FROM Centres WHERE CentreName = 'Quayside';

-- ? What is the average wait in seconds of calls with the topic Billing?
-- ? How long do billing calls queue on average?
SELECT avg(WaitSecs) FROM Calls WHERE Topic = 'Billing';

-- ? List the surnames of agents that calls with the topic Refund were transferred to.
-- ? Who had a refund call passed on to them? Give last names.
SELECT T1.Surname FROM Agents AS T1 JOIN Calls AS T2 ON T1.AgentNo = T2.TransferredTo WHERE T2.Topic = 'Refund';

-- ? Which centres have no agents?
-- ? Name the sites where nobody is based.
SELECT CentreName FROM Centres WHERE CentreCode NOT IN (SELECT BasedAt FROM Agents);

-- ? Give the given name and surname of the agent who answered the most calls.
-- ? Who has picked up the phone most often? Full name, please.
SELECT T1.GivenName, T1.Surname FROM Agents AS T1 JOIN Calls AS T2 ON T1.AgentNo = T2.AnsweredBy GROUP BY T1.AgentNo ORDER BY count(*) DESC LIMIT 1;

-- ? For each topic, show the average satisfaction.
-- ? List the reasons for calling and how happy callers were with each on average.
SELECT Topic, avg(Satisfaction) FROM Calls GROUP BY Topic;

-- ? Find the locations of centres with both an agent whose language is French and one whose language is Polish.
-- ? Where is there a centre with French speakers as well as Polish speakers?
SELECT T1.Location FROM Centres AS T1 JOIN Agents AS T2 ON T1.CentreCode = T2.BasedAt WHERE T2.Language = 'French' INTERSECT SELECT T1.Location FROM Centres AS T1 JOIN Agents AS T2 ON T1.CentreCode = T2.BasedAt WHERE T2.Language = 'Polish';

-- ? Show seats, location and centre name for all centres.
-- ? How many desks has each site, where is it and what is it called?
SELECT Seats, Location, CentreName FROM Centres;

-- ? Count the calls whose outcome description is Resolved.
-- ? How many calls ended up resolved?
SELECT count(*) FROM Calls AS T1 JOIN Ref_Outcomes AS T2 ON T1.OutcomeCode = T2.OutcomeCode WHERE T2.OutcomeDescription = 'Resolved';

-- ? List the given names of remote agents whose language is French.
-- ? Which French speakers work from home? First names only.
SELECT GivenName FROM Agents WHERE IsRemote = 'Y' AND Language = 'French';

-- ? Find the surnames of agents with a salary higher than every remote agent.
-- ? Who earns more than the best paid home worker? Give the last name.
SELECT Surname FROM Agents WHERE Salary > (SELECT max(Salary) FROM Agents WHERE IsRemote = 'Y');

-- ? Which languages have at least 2 agents?
-- ? What is spoken by two or more of the staff?
SELECT Language FROM Agents GROUP BY Language HAVING count(*) >= 2;

-- ? Give the topic and satisfaction of the call with the longest duration.
-- ? What was the longest conversation about, and how did the caller rate it?
SELECT Topic, Satisfaction FROM Calls ORDER BY DurationSecs DESC LIMIT 1;

-- ? For each centre, show the name and the number of calls answered by its agents.
-- ? List the sites by name with how many calls each has picked up.
SELECT T1.CentreName, count(*) FROM Centres AS T1 JOIN Agents AS T2 ON T1.CentreCode = T2.BasedAt JOIN Calls AS T3 ON T2.AgentNo = T3.AnsweredBy GROUP BY T1.CentreCode;

-- ? List the outcome codes that no call has.
-- ? Which result codes have never been used?
SELECT OutcomeCode FROM Ref_Outcomes EXCEPT SELECT OutcomeCode FROM Calls;

-- ? How many calls have a transferred to agent recorded?
-- ? Count the calls that were passed on to someone else.
SELECT count(*) FROM Calls WHERE TransferredTo IS NOT NULL;

-- ? What is the total salary of agents based at centres located in Cork?
-- ? How much are the Cork staff paid altogether?
SELECT sum(T1.Salary) FROM Agents AS T1 JOIN Centres AS T2 ON T1.BasedAt = T2.CentreCode WHERE T2.Location = 'Cork';

-- ? Find the average salary of agents who have answered no calls.
-- ? What do staff who never picked up a call earn on average?
SELECT avg(Salary) FROM Agents WHERE AgentNo NOT IN (SELECT AnsweredBy FROM Calls);

-- ? Which topic has the most calls with a wait over 60 seconds?
-- ? Among callers who queued more than 60 seconds, what was the commonest reason for ringing?
SELECT Topic FROM Calls WHERE WaitSecs > 60 GROUP BY Topic ORDER BY count(*) DESC LIMIT 1;

-- ? Show the surname and salary of the agent with the latest start date.
-- ? What is the newest recruit's last name, and what do they earn?
SELECT Surname, Salary FROM Agents ORDER BY StartDate DESC LIMIT 1;

-- ? Give the distinct topics of calls whose outcome needs follow up.
-- ? What different subjects have led to a result that needs following up?
SELECT DISTINCT T1.Topic FROM Calls AS T1 JOIN Ref_Outcomes AS T2 ON T1.OutcomeCode = T2.OutcomeCode WHERE T2.NeedsFollowUp = 'Y';

-- ? List the surnames of agents who answered Billing calls but no Delivery calls.
-- ? Who has picked up calls about billing and never one about delivery? Give last names.
SELECT T1.Surname FROM Agents AS T1 JOIN Calls AS T2 ON T1.AgentNo = T2.AnsweredBy WHERE T2.Topic = 'Billing' EXCEPT SELECT T1.Surname FROM Agents AS T1 JOIN Calls AS T2 ON T1.AgentNo = T2.AnsweredBy WHERE T2.Topic = 'Delivery';

-- ? Return the start date, language and surname of each agent.
-- ? When did each member of staff join, what do they speak, and what is their last name?
SELECT StartDate, Language, Surname FROM Agents;

-- ? Find the given names of agents whose answered calls have an average satisfaction below 3.
-- ? Whose callers give less than 3 on average for the calls they pick up? Show first names.
SELECT T1.GivenName FROM Agents AS T1 JOIN Calls AS T2 ON T1.AgentNo = T2.AnsweredBy GROUP BY T1.AgentNo HAVING avg(T2.Satisfaction) < 3;

-- ? Show the call numbers of calls with a duration above the average.
-- ? Which calls went on longer than average? List their numbers.
SELECT CallNo FROM Calls WHERE DurationSecs > (SELECT avg(DurationSecs) FROM Calls);

-- ? Give the total duration of calls for each outcome code.
-- ? How much talking time was there per result code?
SELECT sum(DurationSecs), OutcomeCode FROM Calls GROUP BY OutcomeCode;

-- ? List the names of centres with an average wait under 80 and at least 150 seats.
-- ? Which sites with 150 desks or more keep the average queue below 80 seconds?
SELECT CentreName FROM Centres WHERE AverageWait < 80 AND Seats >= 150;

-- ? What are the outcome descriptions of calls answered by Felix Oduya?
-- ? Describe how the calls that Felix Oduya picked up ended.
SELECT T1.OutcomeDescription FROM Ref_Outcomes AS T1 JOIN Calls AS T2 ON T1.OutcomeCode = T2.OutcomeCode JOIN Agents AS T3 ON T2.AnsweredBy = T3.AgentNo WHERE T3.GivenName = 'Felix' AND T3.Surname = 'Oduya';

-- ? Find the agent numbers that both answered a call and had a call transferred to them.
-- ? Who has picked up calls and also been passed one? Give the agent numbers.
SELECT AnsweredBy FROM Calls INTERSECT SELECT TransferredTo FROM Calls;

-- ? Show each centre code that agents are based at with their maximum salary.
-- ? By site code, what does the best paid person earn?
SELECT BasedAt, max(Salary) FROM Agents GROUP BY BasedAt;

-- ? How many agents have the same language as the agent with surname Breen?
-- ? Count the staff who speak what Breen speaks.
SELECT count(*) FROM Agents WHERE Language = (SELECT Language FROM Agents WHERE Surname = 'Breen');

-- ? What is the location of the centre of the agent with the highest salary?
-- ? In which town is the top earner based?
SELECT T1.Location FROM Centres AS T1 JOIN Agents AS T2 ON T1.CentreCode = T2.BasedAt ORDER BY T2.Salary DESC LIMIT 1;
